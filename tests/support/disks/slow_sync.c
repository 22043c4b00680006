/* Preloaded to watch syncs. Makes each take `sync_microseconds`, counts those that the main thread
   waits for, and tells `on_sync` of each. */
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>

int sync_microseconds = 50000, main_thread_syncs, other_syncs;
void (*on_sync)(int descriptor);

int fsync(int descriptor) {
    if (syscall(SYS_gettid) == getpid()) main_thread_syncs++; else other_syncs++;
    if (on_sync) on_sync(descriptor);
    usleep(sync_microseconds);
    return syscall(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) { return fsync(descriptor); }
