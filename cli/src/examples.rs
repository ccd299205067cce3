//! Write training examples from annotated corpora.

/// Write training examples from annotated corpora
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<()> {
    anyhow::bail!("this command is not written yet")
}
