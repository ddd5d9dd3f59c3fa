//! A disc folder on the machine.
