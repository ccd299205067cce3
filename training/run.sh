#!/usr/bin/env bash
# Trains the network from the corpora: training/run.sh DATA [--distil]. A run that was cut short resumes.
set -euo pipefail
data=$(realpath "${1:?usage: training/run.sh DATA [--distil]}")
cd "$(dirname "$0")/.."
runs=training/runs
mkdir -p $runs

if [[ -z ${PYTHON:-} ]]; then
    PYTHON=$runs/venv/bin/python
    python3 -m venv $runs/venv
    $PYTHON -m pip install --quiet ./training
fi
fetch() {
    $PYTHON -c 'import sys, huggingface_hub as hub
print(hub.snapshot_download(sys.argv[1], allow_patterns=["*.json", "*.txt", "model.safetensors"]))' "$1"
}
encoder=$(fetch sentence-transformers/all-MiniLM-L6-v2)
examples() {
    cargo run --release --package antecedent-cli -- examples --data "$data" --vocabulary "$encoder/vocab.txt" \
        --generated $runs/generated.tsv --reference tests/fixtures/reference.txt --out $runs/examples "$@"
}
stage() {
    local name=$1
    shift
    [[ -e $runs/$name/done ]] || $PYTHON training/train.py "$@" --examples $runs/examples --out "$runs/$name"
    touch "$runs/$name/done"
}

cargo run --release --package antecedent-generator -- --verbnet "$data/verbnet" --split all --count 100000 --seed 3 \
    >$runs/generated.tsv
examples
corpora=(gum=33 gum-swapped=9 ewt=8 litbank=5 litbank-swapped=2 gap=16 gap-swapped=3 generated=24)

if [[ ${2:-} == --distil ]]; then
    teacher=$(fetch FacebookAI/roberta-large)
    stage teacher teacher --encoder "$teacher" --mix "${corpora[@]}" --minutes 4 --words 3000 --rates 2.5e-5 6e-4
    if [[ ! -e $runs/sampled.jsonl ]]; then
        $PYTHON training/sample_texts.py "$(fetch HuggingFaceTB/SmolLM2-135M)" $runs/examples/openings.txt \
            --minutes 2 >$runs/sampled.partial
        mv $runs/sampled.partial $runs/sampled.jsonl
    fi
    examples --sampled $runs/sampled.jsonl
    student=(student --encoder "$encoder" --teacher "$teacher" "$runs/teacher" --words 12000 --dropout 0.05 --mix
        gum=5 gum-swapped=3 ewt=2 generated=7 +generated=8 +litbank=2 +modern=17 +novels=19 +sampled=26 +excerpts=11)
    last=distilled-shrunk
    stage distilled "${student[@]}" --minutes 9 --rates 3e-4 1e-3
    stage $last "${student[@]}" --minutes 3 --rates 1.5e-4 3e-4 --start $runs/distilled --shrink
else
    student=(student --encoder "$encoder" --words 700)
    last=shrunk
    stage full "${student[@]}" --minutes 66 --rates 2.2e-4 1.2e-3 --mix "${corpora[@]}"
    stage $last "${student[@]}" --minutes 32 --rates 1.4e-4 7e-4 --start $runs/full --shrink \
        --mix gum=28 gum-swapped=6 ewt=7 litbank=4 litbank-swapped=1 gap=28 gap-swapped=6 generated=20
fi

$PYTHON training/reference.py $runs/$last/antecedent.safetensors --examples $runs/examples --encoder "$encoder" \
    >$runs/$last/reference.json
echo "The weights and their reference outputs are in $runs/$last."
