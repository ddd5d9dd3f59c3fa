fn main() -> anyhow::Result<()> {
    shakki::bench::run()
}
