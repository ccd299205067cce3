#!/usr/bin/env bash
# Trains both models: training/run.sh DATA [--afresh] [--distil]. A run that was cut short resumes.
set -euo pipefail
usage='usage: training/run.sh DATA [--afresh] [--distil]'
data=$(realpath "${1:?$usage}")
shift
afresh='' distil=''
for option; do
    case $option in
    --afresh) afresh=yes ;;
    --distil) distil=yes ;;
    *) echo "$usage" >&2 && exit 2 ;;
    esac
done
cd "$(dirname "$0")/.."
runs=training/runs
mkdir -p $runs
# Without these, the allocator hands each large tensor back to the system and has to ask for it again.
export MALLOC_TRIM_THRESHOLD_=2000000000 MALLOC_MMAP_THRESHOLD_=2000000000

if [[ -z ${PYTHON:-} ]]; then
    PYTHON=$runs/venv/bin/python
    python3 -m venv $runs/venv
    $PYTHON -m pip install --quiet ./training
fi
fetch() {
    $PYTHON -c 'import sys, huggingface_hub as hub
print(hub.snapshot_download(sys.argv[1], allow_patterns=["*.json", "*.txt", "model.safetensors"]))' "$1"
}
minilm=$(fetch sentence-transformers/all-MiniLM-L6-v2)
roberta=$(fetch FacebookAI/roberta-base)
has_gpu=$($PYTHON -c 'import torch; print(int(torch.cuda.is_available()))')
# either ON_A_GPU ON_A_PROCESSOR
either() { if ((has_gpu)); then echo "$1"; else echo "$2"; fi; }
# scaled ON_A_GPU ON_A_PROCESSOR. SCALE=0.01 tries the script itself.
scaled() { awk "BEGIN { printf \"%.12g\", ${SCALE:-1} * $(either "$1" "$2") }"; }

stage() {
    local name=$1
    shift
    [[ -e $runs/$name/done ]] || $PYTHON training/train.py "$@" --examples $runs/examples --out "$runs/$name"
    touch "$runs/$name/done"
}
# ship NAME ENCODER OPTIONS...
ship() {
    local inputs=(--examples "$runs/examples" --encoder "$2")
    $PYTHON training/ship.py "$runs/$1" "$runs/$1.safetensors" "${@:3}" "${inputs[@]}"
    $PYTHON training/reference.py "$runs/$1.safetensors" "${inputs[@]}" >"$runs/reference-$1.json"
}

cargo xtask generate --verbnet "$data/verbnet" --split all --count 12000 --seed 3 >$runs/generated.tsv
cargo xtask examples --data "$data" --small "$minilm" --large "$roberta" --generated $runs/generated.tsv \
    --reference tests/fixtures/reference.txt --out $runs/examples --unlabelled
marked=(gum=32 gum-swapped=13 ewt-homographs=1 litbank=3 gap=12 gap-swapped=7 generated=3 written=9 written-swapped=7
    winogrande=6 winogrande-swapped=5)
# A later entry of a mix overrides an earlier one.
for_students=(gum=5 gum-swapped=4 ewt-homographs=1 litbank=0.7 gap=2.5 gap-swapped=2.5 generated=3 written=8 written-swapped=8
    winogrande=3 winogrande-swapped=3 +masc=12 +brown=13 +web=9 +wikipedia=14 +novels=5 +excerpts=7)
labelling=(--taught-words "$(scaled 4000000 180000)" --words "$(either 3000 600)")

large=(--encoder "$roberta" --start model/large.safetensors)
blend=(--blend model/large.safetensors 0.4)
if [[ -n $afresh ]]; then
    large=(--encoder "$roberta" --heads-from "$minilm" model/small.safetensors)
    blend=()
fi
if ((has_gpu)); then
    large+=(--words 3000 --dropout 0.1 --rates 4e-5 4e-4)
    for_teacher=(--words 3000 --dropout 0.1 --rates 2e-5 4e-4)
else
    large+=(--rank 64 --rates 3e-4 3e-4)
    for_teacher=(--rank 32 --rates 4e-4 4e-4)
fi
if [[ -n $distil ]]; then
    roberta_large=$(fetch FacebookAI/roberta-large)
    stage teacher --encoder "$roberta_large" --heads-from "$roberta" model/large.safetensors "${for_teacher[@]}" \
        --minutes "$(scaled 6 42)" --mix "${marked[@]}"
    teacher=(--teacher "$roberta_large" "$runs/teacher" "${labelling[@]}")
    stage large "${large[@]}" --minutes "$(scaled 8 46)" "${teacher[@]}" --mix "${for_students[@]}"
else
    stage large "${large[@]}" --minutes "$(scaled 4 96)" --masked 0.04 --dropout 0.1 --mix "${marked[@]}"
    teacher=(--teacher "$roberta" "$runs/large" "${labelling[@]}")
fi
ship large "$roberta" --temperature 1.2 "${blend[@]}"

stage small --encoder "$minilm" --start model/small.safetensors --minutes "$(scaled 4 22)" --rates 7e-5 3e-4 \
    "${teacher[@]}" --mix "${for_students[@]}" ewt-homographs=2 generated=8 written=12 winogrande=1 winogrande-swapped=1
ship small "$minilm" --temperature 1.2 --blend model/small.safetensors 0.45 --grid model/small.safetensors
echo "The weights and their reference outputs are in $runs."
