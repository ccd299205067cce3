//! The command as its users run it. Given trees and mentions keep the results independent of the weights.

use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const HARBOUR: &str = "harbour.conllu";

struct Run {
    succeeded: bool,
    out: String,
    errors: String,
}

fn start(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_antecedent"))
        .args(arguments.split(' '))
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures"))
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn finish(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { succeeded: output.status.success(), out, errors }
}

fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = finish(start(arguments), input);
    assert!(run.succeeded, "{}", run.errors);
    run.out
}

fn parsed(arguments: &str, input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&output(arguments, input)).unwrap()
}

fn error(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let run = finish(start(arguments), input);
    assert!(!run.succeeded && run.out.is_empty(), "{}", run.out);
    assert_eq!(run.errors.lines().count(), 1, "{}", run.errors);
    run.errors
}

#[test]
fn the_terminal_shows_chains_centres_and_on_request_colours_and_reasons() {
    let analyze = format!("analyze -r hobbs --gold-mentions {HARBOUR}");
    let plain = output(&analyze, "");
    assert!(plain.contains("[The ferry]₃ hit [a buoy]."), "{plain}");
    assert!(plain.contains("↓ NO CB") && plain.contains("Cb ferry₃"), "{plain}");
    assert!(plain.ends_with("Hobbs; given trees, given mentions\n") && !plain.contains('\x1b'));
    assert!(output(&format!("{analyze} --color always"), "").contains("\x1b[34m"));
    assert!(
        output(&format!("{analyze} --explain"), "").contains("So “It” is “The ferry”, and joins that chain.")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_in_every_format() {
    let harbour = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures").join(HARBOUR);
    for format in ["text", "csv", "svg"] {
        let run = Command::new(env!("CARGO_BIN_EXE_antecedent"))
            .args(["export", "-r", "hobbs", "--gold-mentions", "--to", format])
            .arg(&harbour)
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&run.stderr);
        assert!(!run.status.success() && errors.contains("No space left"), "{format}: {errors}");
    }
}

#[test]
fn a_text_cannot_command_the_terminal() {
    let source = "1\tAna\x1b[2J\t_\t_\tNNP\t_\t0\troot\t_\tEntity=(e1)\n";
    assert!(!output("analyze -r hobbs --gold-mentions --explain", source).contains('\x1b'));
}

#[test]
fn given_trees_and_mentions_need_no_model_but_for_the_neural_resolver() {
    let without_model = format!("analyze --gold-mentions --model mill.conll --to json {HARBOUR}");
    let analysis = parsed(&format!("{without_model} -r lappin-leass"), "");
    assert_eq!(analysis["id"], "harbour");
    assert_eq!(analysis["mentions"][1]["head"], json!([8, 13]));
    assert_eq!(analysis["given"], json!({ "tokens": true, "trees": true, "mentions": true }));
    let batch = format!("analyze --model mill.conll {HARBOUR} dock.sgml");
    assert!(error(&batch, "").starts_with("antecedent: mill.conll: "));
}

#[test]
fn jsonl_keeps_ids_counts_code_points_and_goes_on_past_a_bad_document() {
    let lines =
        "{\"id\": 5, \"text\": \"🙂 Anna said that she left.\"}\n{oops\n{\"id\": \"b\", \"text\": \"\"}\n";
    let run = finish(start("analyze --from jsonl --to jsonl"), lines);
    let written: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&written[0]["id"], &written[1]["id"], written.len()), (&json!(5), &json!("b"), 2));
    assert_eq!(written[0]["utterances"][0]["end"], 26);
    assert!(
        !run.succeeded && run.errors.starts_with("antecedent: standard input: line 2: "),
        "{}",
        run.errors
    );
    assert!(run.errors.ends_with("1 of 3 documents failed\n"));
}

#[test]
fn json_is_an_array_for_several_texts_even_if_one_fails() {
    let run =
        finish(start(&format!("analyze -r hobbs --gold-mentions --to json absent {HARBOUR} {HARBOUR}")), "");
    assert_eq!(serde_json::from_str::<Vec<Value>>(&run.out).unwrap().len(), 2);
}

#[test]
fn an_error_is_one_line_with_the_file_and_the_cause() {
    assert!(error("analyze absent.txt", "").starts_with("antecedent: absent.txt: "));
    assert!(error("analyze", b"\0\x01\x02").starts_with("antecedent: standard input: this is a binary file"));
    assert!(error("analyze --from conllu dock.sgml", "").starts_with("antecedent: dock.sgml: line 1: "));
    assert!(error("analyze --gold-mentions", "Ana left.").contains("needs a file with mentions"));
    assert!(error("analyze --to svg mill.conll dock.sgml", "").contains("holds one text"));
    assert!(error("score mill.conll dock.sgml", "").contains("dock.sgml: the texts differ"));
    assert!(error("score --match head mill.conll mill.conll", "").contains("needs heads or trees"));
    assert!(error("evaluate", "Ana left.").contains("marks no mentions"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = start("convert --to conllu");
    drop(child.stdout.take());
    let run = finish(child, "[Ana]1 hurt [herself]1.");
    assert!(run.succeeded && run.errors.is_empty(), "{}", run.errors);
}

#[test]
fn a_utf16_file_converts_as_the_same_file_in_utf8() {
    let source = "[Zoé]1 hurt [herself]1.";
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(output("convert --to conll2012", utf16), output("convert --to conll2012", source));
}

#[test]
fn score_agrees_with_evaluate_whatever_the_format_of_the_response() {
    let evaluated = parsed(&format!("evaluate -r all --gold-mentions --by genre --to json {HARBOUR}"), "");
    assert_eq!(evaluated["settings"]["input"], json!(["given trees, given mentions"]));
    let hobbs = &evaluated["resolvers"]["hobbs"];
    assert_eq!((&hobbs["pronouns"]["correct"], &hobbs["pronouns"]["wrong"]), (&json!(1), &json!(2)));
    assert_eq!(hobbs["groups"]["story"]["conll"], hobbs["conll"]);
    for format in ["jsonl", "conllu", "conll2012", "muc", "brackets"] {
        let response = output(&format!("analyze -r hobbs --gold-mentions --to {format} {HARBOUR}"), "");
        let scored = parsed(&format!("score {HARBOUR} - --match head --singletons drop --to json"), response);
        assert_eq!(
            (&scored["conll"], &scored["pronouns"]),
            (&hobbs["conll"], &hobbs["pronouns"]),
            "{format}"
        );
    }
}

#[test]
fn score_states_its_settings_and_shows_errors_and_working() {
    let table =
        output("score mill.conll - --errors --working", "[Rosa]1's gone. [Her]1 mill ([it]1 leaks) stays");
    assert!(table.contains("wrong  it       Her        Her mill"), "{table}");
    assert!(table.contains("P = [(2−1) + (1−1)] / [(3−1)] = 1/2"), "{table}");
    assert!(table.ends_with("1 document; exact match, singletons kept\n"));
    assert_eq!(
        parsed("score {AB}{C} {A}{B}{C} --to json", "")["muc"],
        json!({ "recall": 0.0, "precision": 0.0, "f1": 0.0 })
    );
}

#[test]
fn score_pairs_documents_by_name_and_counts_a_missing_one_as_empty() {
    let document = |name: &str| format!("#begin document ({name})\n{name}\t(1)\nb\t(1)\n#end document\n");
    let folder = tempfile::tempdir().unwrap();
    let key = folder.path().join("key");
    std::fs::write(&key, document("x") + &document("y") + &document("z")).unwrap();
    let run = finish(start(&format!("score {} - --to json", key.display())), document("z") + &document("x"));
    let muc = serde_json::from_str::<Value>(&run.out).unwrap()["muc"].take();
    assert_eq!((&muc["recall"], &muc["precision"]), (&json!(2.0 / 3.0), &json!(1.0)));
    assert!(run.errors.contains("document y: it is missing"));
}

#[test]
fn a_saved_analysis_opens_without_the_model() {
    let options = format!("-r centering --gold-mentions {HARBOUR}");
    let saved = output(&format!("link --save {options}"), "");
    let reopened = output("analyze --model absent --to brackets", saved);
    assert_eq!(reopened, output(&format!("analyze --to brackets {options}"), ""));
}

#[test]
fn json_explains_on_request_and_one_table_holds_the_mentions_of_several_files() {
    let analyze = format!("analyze -r hobbs --gold-mentions --to json {HARBOUR}");
    assert!(parsed(&analyze, "")["mentions"][5].get("steps").is_none());
    let steps = parsed(&format!("{analyze} --explain"), "")["mentions"][5]["steps"].take();
    let last = steps.as_array().unwrap().last().unwrap();
    assert!(last["stage"] == "cluster" && last["text"].as_str().unwrap().contains("The ferry"), "{last}");

    let table = output(&format!("export -r hobbs --gold-mentions --to csv-mentions {HARBOUR} {HARBOUR}"), "");
    assert_eq!(table.matches("\"document\",\"start\",\"end\"").count(), 1);
    assert_eq!(table.matches("\"harbour\",0,4,\"person\",\"Ines\"").count(), 2, "{table}");
}

#[test]
fn a_guess_is_named_and_every_command_can_override_it() {
    let broken = "[Eva]1 said [she]1 left [early.";
    assert!(error("convert --to text", broken).contains("taken for bracket notation; --from"));
    assert_eq!(output("convert --to text --from text", broken).trim_end(), broken);
    assert!(error("score - mill.conll --key-from text", broken).contains("marks no mentions"));
}

#[test]
fn a_numbered_key_is_scored_against_tokens_and_brat_finds_its_text() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, content: &str| {
        std::fs::write(folder.path().join(name), content).unwrap();
        folder.path().join(name).display().to_string()
    };
    let key = write("key", "(4) a. [A hen]1 sat.\n    b. [It]1 laid.");
    write("story.txt", &output(&format!("convert --to text {key}"), ""));
    let standoff = write("story.ann", &output(&format!("convert --to brat {key}"), ""));
    for response in [write("tokens", &output(&format!("convert --to conll2012 {key}"), "")), standoff] {
        assert_eq!(parsed(&format!("score {key} {response} --to json"), "")["muc"]["f1"], 1.0);
    }
}

#[test]
fn the_large_model_is_the_default_and_the_json_names_the_one_that_read() {
    let model = |option: &str| parsed(&format!("analyze --to json{option}"), "Ann left.")["model"].clone();
    assert_eq!(model(""), "large");
    assert_eq!(model(" --model small"), "small");
    assert_eq!(model(" --model ../../model/small.safetensors"), "small.safetensors");
    assert!(error("analyze --model medium", "Ann left.").contains("`small` and `large`"));
}
