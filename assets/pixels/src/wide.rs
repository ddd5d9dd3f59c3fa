//! What the processor and the system can do to speed up the pixel loops. The pixels come out the same.

/// With the widest vector instructions that there are. `work` and what it calls must be inlined, to be compiled twice.
#[inline(always)]
pub fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if std::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has just been seen to have AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Filling a fresh screen's worth of small pages takes longer than drawing on it.
pub fn prefer_large_pages(bytes: &mut [u8]) {
    const LARGE_PAGE: usize = 2 << 20;
    let start = bytes.as_ptr().align_offset(LARGE_PAGE).min(bytes.len());
    let length = (bytes.len() - start) / LARGE_PAGE * LARGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within `bytes`, and the advice changes none of them.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::madvise(bytes[start..].as_mut_ptr().cast(), length, libc::MADV_HUGEPAGE)
        };
    }
}
