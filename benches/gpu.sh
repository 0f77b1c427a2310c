#!/usr/bin/env bash
# Everything that needs a GPU, in about ten minutes: the self-test, the case files, the profiles,
# and the comparison with PyTorch on CUDA and with burn on wgpu.
#
# usage: gpu.sh GRADLOOM FOLDER [CASE_FILE...]
#
# GRADLOOM is the built command, and the reports go to FOLDER. compare.py says where the peers come
# from: with PyTorch installed and peer-burn-wgpu on the PATH, this builds and downloads nothing.
# PEERS names other peers. A step that fails does not stop the others, but fails the script.
set -uo pipefail
gradloom=${1:?name the built command} folder=${2:?name a folder for the reports}
shift 2
compare=$(dirname "$0")/compare.py
read -ra peers <<<"${PEERS:-torch-cuda burn-wgpu}"
workloads=(tiny snake mlp cnn gpt vocoder resnet depthwise lstm llama varlen decode policy
  tagger experts trees sampled episode matmul gpt2)
mkdir -p "$folder"
status=0

report() {
  "${@:2}" >"$folder/$1.txt" 2>&1 || { status=1 && echo "FAILED: $1"; }
  echo "$1, after $SECONDS s: $(tail -n 1 "$folder/$1.txt")"
}

profiles() {
  for workload in "${workloads[@]}"; do
    echo "$workload"
    "$gradloom" profile "$workload" --device wgpu || return
  done
}

report selftest "$gradloom" selftest --device wgpu
(($#)) && report cases "$gradloom" check "$@" --device wgpu
report profiles profiles
report comparison python3 "$compare" "$gradloom" --device wgpu --rounds 1 \
  --peers "${peers[@]}" --workloads "${workloads[@]}"
exit $status
