"""The display, keyboard, pointer and gamepad, and every call into their native libraries."""
