//! The model card's figures on the sets that `antecedent evaluate` cannot read.

mod answers;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use antecedent::formats::brackets;
use antecedent::lexicon::pronoun;
use anyhow::{Context, Result};
use itertools::Itertools;

use crate::examples::{gap, winogrande, written};
use crate::input::read_text;
use answers::ask;

/// Score the command on a set of short texts
#[derive(clap::Args)]
pub struct Args {
    set: Set,
    /// The set's folder
    folder: PathBuf,
    /// List the written texts that come out wrong
    #[arg(long)]
    list: bool,
    /// The command, such as: target/release/antecedent analyze --model small
    #[arg(last = true, required = true)]
    command: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Set {
    /// The written texts that training never sees
    HeldOut,
    /// The other written texts: where the model still disagrees, the label may be wrong
    Written,
    /// GAP's validation split
    Gap,
    /// WinoBias's development files
    Winobias,
    /// The items of WinoGrande's development split that a pronoun can fill
    Winogrande,
}

/// For each row of the report, a count and what it is out of.
#[derive(Default)]
struct Shares(BTreeMap<String, (usize, usize)>);

impl Shares {
    fn add(&mut self, row: &str, count: usize, out_of: usize) {
        let share = self.0.entry(row.to_owned()).or_default();
        *share = (share.0 + count, share.1 + out_of);
    }
}

pub fn run(args: Args) -> Result<()> {
    let shares = match args.set {
        Set::HeldOut | Set::Written => on_written(&args)?,
        Set::Gap => on_gap(&args.folder, &args.command)?,
        Set::Winobias => on_winobias(&args.folder, &args.command)?,
        Set::Winogrande => on_winogrande(&args.folder, &args.command)?,
    };
    for (row, (count, out_of)) in shares.0 {
        writeln!(
            io::stdout(),
            "{row:32}{:5.1}  ({count} of {out_of})",
            100.0 * count as f64 / out_of as f64
        )?;
    }
    Ok(())
}

/// A text is right if all its marked phrases are joined and parted as in the key.
fn on_written(args: &Args) -> Result<Shares> {
    let mut lines = written::read(&args.folder)?;
    lines.retain(|line| line.is_held_out() == (args.set == Set::HeldOut));
    let texts = lines.iter().map(|line| line.annotated.document.text.as_str()).collect_vec();
    let mut shares = Shares::default();
    for ((line, text), answer) in lines.iter().zip(&texts).zip(ask(&args.command, &texts)?) {
        let disagreement = answer.disagreement(text, &line.annotated.key);
        for row in ["ALL", &line.kind] {
            shares.add(row, usize::from(disagreement.is_none()), 1);
        }
        if let Some(disagreement) = disagreement.filter(|_| args.list) {
            let marked = brackets::write(&line.annotated).replace('\n', "\\n");
            writeln!(io::stdout(), "{}\t{marked}\tThe model {disagreement}.", line.place)?;
        }
    }
    Ok(shares)
}

/// F1 over the pairs of a pronoun and a name. The command sees the text alone, never the two names.
fn on_gap(folder: &Path, command: &[String]) -> Result<Shares> {
    let rows = gap::rows(&folder.join("gap-validation.tsv"))?;
    let answers = ask(command, &rows.iter().map(|row| row.text.as_str()).collect_vec())?;
    let mut shares = Shares::default();
    for (row, answer) in rows.iter().zip(answers) {
        let gender = pronoun(&row.pronoun).context("a row has no pronoun")?.gender;
        let names = [(row.a_offset, &row.a, &row.is_a), (row.b_offset, &row.b, &row.is_b)];
        for (offset, name, label) in names {
            let is_said =
                answer.links(&(row.offset..row.offset + row.pronoun.len()), &(offset..offset + name.len()));
            let (said, right) = (usize::from(is_said), usize::from(label == "TRUE"));
            for title in ["F1", &format!("F1, {gender}")] {
                shares.add(title, 2 * said * right, said + right);
            }
        }
    }
    Ok(shares)
}

/// Each line is a number and a sentence, with the answer and its pronouns in brackets.
fn on_winobias(folder: &Path, command: &[String]) -> Result<Shares> {
    let mut shares = Shares::default();
    for (stance, kind) in ["pro", "anti"].into_iter().cartesian_product(["type1", "type2"]) {
        let source = read_text(&folder.join(format!("{stance}_stereotyped_{kind}.txt.dev")))?;
        let sentences = source.lines().filter_map(|line| Some(line.split_once(' ')?.1));
        let items: Vec<_> = sentences.map(brackets::read).try_collect()?;
        let texts = items.iter().map(|item| item.document.text.as_str()).collect_vec();
        for ((item, text), answer) in items.iter().zip(&texts).zip(ask(command, &texts)?) {
            let spans = item.key.mentions.iter().map(|mention| mention.span.range());
            let (pronouns, nouns): (Vec<Range<usize>>, _) =
                spans.partition(|span| pronoun(&text[span.clone()]).is_some());
            let is_right =
                pronouns.first().zip(nouns.first()).is_some_and(|(word, noun)| answer.links(word, noun));
            shares.add(&format!("{kind}, {stance}-stereotyped"), usize::from(is_right), 1);
        }
    }
    Ok(shares)
}

fn on_winogrande(folder: &Path, command: &[String]) -> Result<Shares> {
    let problems = winogrande::problems(&folder.join("dev.jsonl"))?;
    let texts = problems.iter().map(|problem| problem.document.text.as_str()).collect_vec();
    let mut shares = Shares::default();
    for ((problem, text), answer) in problems.iter().zip(&texts).zip(ask(command, &texts)?) {
        shares.add("Wholly right", usize::from(answer.disagreement(text, &problem.key).is_none()), 1);
    }
    Ok(shares)
}
