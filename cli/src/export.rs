//! Write an analysis as a figure or a table.

/// Write an analysis as a figure or a table
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<()> {
    anyhow::bail!("this command is not written yet")
}
