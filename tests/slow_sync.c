/* Preloaded to make every sync take 50 ms. Counts those that the main thread waits for. */
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>

int main_thread_syncs, other_syncs;

int fsync(int descriptor) {
    if (syscall(SYS_gettid) == getpid()) main_thread_syncs++; else other_syncs++;
    usleep(50000);
    return syscall(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) { return fsync(descriptor); }
