//! A key and a response, whose MUC scores must be those that the chapter states.

use antecedent::metrics::{Metric, Named};
use antecedent::share::Block;
use anyhow::{Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stated {
    key: String,
    response: String,
    recall: String,
    precision: String,
}

pub fn block(source: &str) -> Result<Block> {
    let Stated { key, response, recall, precision } = toml::from_str(source)?;
    let score = Metric::Muc.workings(&Named::parse(&key, &response)?.partitions)[0].score();
    let found = [score.recall, score.precision].map(|ratio| ratio.written().join("/"));
    ensure!(found == [recall, precision], "MUC gives {response} {} and {}", found[0], found[1]);
    Ok(Block::Score(key, response))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_score_is_reported() {
        let stated = |recall| {
            format!("key = '{{A B C}}'\nresponse = '{{A B}}'\nrecall = '{recall}'\nprecision = '1/1'")
        };
        assert!(block(&stated("1/2")).is_ok());
        assert_eq!(block(&stated("2/3")).unwrap_err().to_string(), "MUC gives {A B} 1/2 and 1/1");
    }
}
