//! On Windows the program opens no console of its own, and borrows that of whoever started it.

/// False if nobody would see what is printed.
#[cfg(windows)]
pub fn attach() -> bool {
    use windows::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE};
    // SAFETY: neither takes a pointer. Output that has been sent to a file or a pipe keeps its handle.
    unsafe {
        _ = AttachConsole(ATTACH_PARENT_PROCESS);
        GetStdHandle(STD_ERROR_HANDLE).is_ok()
    }
}

#[cfg(not(windows))]
pub fn attach() -> bool {
    true
}
