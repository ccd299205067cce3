//! Print the link that the Share button gives.

/// Print the link that the Share button gives
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<()> {
    anyhow::bail!("this command is not written yet")
}
