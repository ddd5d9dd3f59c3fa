//! Has glibc give freed memory back. By itself it would keep the most that any one visit has needed.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc {
    /// Larger than any raster of a 1080p screen, and smaller than a few sentences of speech.
    const LARGE_BLOCK: libc::c_int = 1 << 20;

    pub fn return_large_blocks_at_once() {
        // SAFETY: it takes no pointer, and only sets a parameter of the allocator.
        unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK) };
    }

    pub fn return_free_pages() {
        // SAFETY: it takes no pointer, and touches only memory that has been freed.
        unsafe { libc::malloc_trim(0) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
mod glibc {
    pub fn return_large_blocks_at_once() {}

    pub fn return_free_pages() {}
}

pub use glibc::{return_free_pages, return_large_blocks_at_once};
