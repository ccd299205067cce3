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
    cargo xtask examples --data "$data" --vocabulary "$encoder/vocab.txt" \
        --generated $runs/generated.tsv --reference tests/fixtures/reference.txt --out $runs/examples "$@"
}
has_gpu=$($PYTHON -c 'import torch; print(int(torch.cuda.is_available()))')
# minutes ON_A_GPU ON_A_PROCESSOR. SCALE=0.01 tries the script itself.
minutes() { awk "BEGIN { print ${SCALE:-1} * ($has_gpu ? $1 : $2) }"; }
stage() {
    local name=$1
    shift
    [[ -e $runs/$name/done ]] || $PYTHON training/train.py "$@" --examples $runs/examples --out "$runs/$name"
    touch "$runs/$name/done"
}

cargo xtask generate --verbnet "$data/verbnet" --split all --count 100000 --seed 3 \
    >$runs/generated.tsv
examples
student=(student --encoder "$encoder")
corpora=(gum=33 gum-swapped=9 ewt=5 ewt-homographs=3 litbank=5 litbank-swapped=2 gap=16 gap-swapped=3 generated=24)
stage corpora "${student[@]}" --minutes "$(minutes 3 55)" --words 700 --rates 2.2e-4 1.2e-3 --mix "${corpora[@]}"

if [[ ${2:-} == --distil ]]; then
    teacher=$(fetch FacebookAI/roberta-large)
    stage teacher teacher --encoder "$teacher" --minutes "$(minutes 3 900)" --words 3000 --rates 3e-5 7e-4 \
        --mix gum=40 gum-swapped=10 ewt=6 litbank=7 litbank-swapped=2 gap=13 gap-swapped=4 generated=18
    if [[ ! -e $runs/sampled.jsonl ]]; then
        $PYTHON training/sample_texts.py "$(fetch HuggingFaceTB/SmolLM2-135M)" $runs/examples/openings.txt \
            --minutes "$(minutes 1 60)" >$runs/sampled.partial
        mv $runs/sampled.partial $runs/sampled.jsonl
    fi
    examples --sampled $runs/sampled.jsonl
    student+=(--teacher "$teacher" "$runs/teacher" --words 12000 --dropout 0.05 --mix gum=8 gum-swapped=3
        ewt-homographs=2 litbank=2 gap=1 gap-swapped=1 generated=10 +generated=4 +modern=15 +novels=17 +excerpts=10
        +sampled=27)
    last=distilled-shrunk
    stage distilled "${student[@]}" --minutes "$(minutes 3 300)" --rates 4e-4 1.2e-3 --start $runs/corpora
    stage $last "${student[@]}" --minutes "$(minutes 2 150)" --rates 2e-4 4e-4 --start $runs/distilled --shrink
else
    last=shrunk
    stage $last "${student[@]}" --minutes "$(minutes 2 30)" --words 700 --rates 1.4e-4 7e-4 --start $runs/corpora \
        --shrink --mix "${corpora[@]}"
fi

$PYTHON training/reference.py $runs/$last/antecedent.safetensors --examples $runs/examples --encoder "$encoder" \
    >$runs/$last/reference.json
echo "The weights and their reference outputs are in $runs/$last."
