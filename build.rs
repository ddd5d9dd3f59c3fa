//! Lets `include_dir!` see files that are added to the disc.

fn main() {
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=locales");
}
