"""The installed wheel, beside the command that ANTECEDENT names. `make test-python` runs this."""

import json
import multiprocessing
import os
import subprocess
import threading
import unittest
from importlib import resources
from pathlib import Path

import pandas
import spacy

import antecedent

ROOT = Path(__file__).parents[2]
TEXT = "🙂 Nora saw a kite. She bought it."


def command(*arguments: str, text: str = TEXT) -> str:
    call = [os.environ["ANTECEDENT"], *arguments]
    return subprocess.run(call, input=text, capture_output=True, encoding="utf-8", check=True).stdout


def analyze(text: str = TEXT) -> antecedent.Analysis:
    return antecedent.analyze(text, model="small")


def replaced(text: str) -> str:
    return analyze(text).replaced()


class Package(unittest.TestCase):
    def test_it_is_installed_with_its_types_and_notices(self) -> None:
        self.assertFalse(Path(antecedent.__file__).is_relative_to(ROOT))
        self.assertTrue((resources.files("antecedent") / "py.typed").is_file())
        self.assertEqual((resources.files("antecedent") / "NOTICES.txt").read_text("utf-8"), command("notices"))

    def test_it_gives_what_the_command_gives(self) -> None:
        self.assertEqual(antecedent.analyze(TEXT).to_dict(), json.loads(command("analyze", "--to", "json")))
        hobbs = antecedent.analyze(TEXT, "hobbs", "small")
        options = ["-r", "hobbs", "--model", "small"]
        explained = json.loads(command("analyze", *options, "--to", "json", "--explain"))
        self.assertEqual(hobbs.to_dict(explain=True), explained)
        self.assertEqual(hobbs.write("conllu"), command("analyze", *options, "--to", "conllu"))
        base = "https://example.org/"
        self.assertEqual(hobbs.link(base), command("link", *options, "--base", base).strip())

    def test_records_load_into_pandas_with_offsets_into_the_string(self) -> None:
        table = pandas.DataFrame(analyze().records()).set_index("text")
        self.assertEqual(TEXT[table.start["She"] : table.end["She"]], "She")
        self.assertEqual((table.entity["She"], table.antecedent_text["it"]), ("Nora", "a kite"))
        self.assertTrue(0.5 < table.chance["She"] <= 1)

    def test_the_figure_keeps_text_as_text(self) -> None:
        figure = analyze("Nora typed <script>. She left.")._repr_html_()
        self.assertIn("<svg", figure)
        self.assertNotIn("<script", figure)

    def test_a_bad_text_is_named_and_can_be_left_out(self) -> None:
        texts = [("a", TEXT), ("b", "Собака увидела кошку."), ("c", "")]
        with self.assertRaisesRegex(antecedent.AntecedentError, "text b: .*English"):
            list(antecedent.analyze_many(texts, model="small"))
        with self.assertWarnsRegex(UserWarning, "text b"):
            analyses = list(antecedent.analyze_many(texts, model="small", errors="warn"))
        self.assertEqual([analysis.to_dict().get("id") for analysis in analyses], ["a", "c"])
        with self.assertRaisesRegex(antecedent.AntecedentError, "selction"):
            antecedent.analyze(TEXT, selction=True)

    def test_files_are_read_and_scored(self) -> None:
        [story] = antecedent.analyze_file(ROOT / "readers/tests/files/ferry.docx", model="small")
        self.assertTrue(story.text.startswith("The night ferry\n\nZoé Marsh"))
        with self.assertRaises(FileNotFoundError):
            antecedent.analyze_file("absent.txt")
        muc = antecedent.score("🙂 [Nora]1 saw [a kite]2. [She]1 bought [it]1.", analyze())["muc"]
        self.assertEqual((muc["recall"], muc["precision"]), (0.5, 0.5))
        mill = ROOT / "tests/fixtures/mill.conll"
        self.assertEqual(antecedent.score(mill, mill), json.loads(command("score", str(mill), str(mill), "--to=json")))

    def test_other_threads_run_meanwhile(self) -> None:
        # The thread that runs the network can only be seen inside the call if it has let go of the interpreter.
        worker = threading.Thread(target=analyze, args=(TEXT * 100,))
        worker.start()
        turns = 0
        while worker.is_alive():
            turns += 1
            worker.join(0.001)
        self.assertGreater(turns, 10)

    def test_a_forked_process_can_analyse(self) -> None:
        expected = replaced(TEXT)
        with multiprocessing.get_context("fork").Pool(1) as pool:
            self.assertEqual(pool.apply_async(replaced, [TEXT]).get(120), expected)

    def test_spacy_gets_the_chains_as_span_groups(self) -> None:
        nlp = spacy.blank("en")
        nlp.add_pipe("antecedent", config={"model": "small"})
        for doc in [nlp(TEXT), *nlp.pipe([TEXT])]:
            groups = {name: [span.text for span in group] for name, group in doc.spans.items()}
            self.assertEqual(groups, {"coref_clusters_1": ["Nora", "She"], "coref_clusters_2": ["a kite", "it"]})


if __name__ == "__main__":
    unittest.main()
