"""Gives Awase's files to the programs that read them, with the commands of docs/corpus/training.md.

    npm run build:cli
    python scripts/consumers/check.py [PATH...]

It needs datasets, pandas, fairseq and sacrebleu, and checks opus_read if that is installed. With PATHs, anything that
`awase corpus` reads, it also trains a tiny model on them for a minute or two and takes its output into a review round.
"""

import csv
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AWASE = ["node", str(ROOT / "dist/cli/awase.js")]
SOURCES = [str(Path(path).resolve()) for path in sys.argv[1:]]

# Cells that trip a reader: an open quotation mark, what pandas takes for a missing value, and XML's own marks.
PAIRS = [
    ('"我们一起去学校吧', '"一緒に学校へ行こうよ'),
    ("NA", "なし"),
    ("你昨天晚上吃了什么", "昨日の夜は何を食べたの"),
    ("电车八点出发 A&B <3", "電車は八時に出発する A&B <3"),
    ('今天天气真不错"', '今日はいい天気だね"'),
]
AS_THEY_ARE = "--keep all --no-normalise"


def run(command, *more):
    words = shlex.split(command)
    words = AWASE + words[1:] if words[0] == "awase" else words
    done = subprocess.run([*words, *more], capture_output=True, text=True)
    if done.returncode and not done.stdout and "Wrote " not in done.stderr:
        sys.exit(f"{command}\n{done.stderr[-3000:]}")
    return done.stdout


def write_sources():
    Path("pairs.jsonl").write_text("".join(json.dumps({"translation": {"zh": a, "ja": b}}) + "\n" for a, b in PAIRS))
    for side, language in enumerate(["zh", "ja"]):
        lines = [pair[side].strip('"') + "。" for pair in PAIRS[::2]]
        cues = [f"{at + 1}\n00:00:{5 * at:02},000 --> 00:00:{5 * at + 3:02},000\n{line}\n" for at, line in enumerate(lines)]
        Path(f"01.{language}.srt").write_text("\n".join(cues))
        Path(f"story.{language}.txt").write_text("\n".join(lines))


def check_datasets():
    from datasets import disable_progress_bars, load_dataset

    disable_progress_bars()
    for size, splits in [(0, ["train"]), (1, ["train", "validation", "test"])]:
        for form in ["jsonl", "tsv"]:
            folder = f"{form}-{size}"
            run(f"awase corpus pairs.jsonl {AS_THEY_ARE} --out {folder} --format {form} --size {size} --min-length 1 --documents")
            loaded = load_dataset(folder)
            records = [record.get("translation", record) for split in loaded.values() for record in split]
            assert list(loaded) == splits, loaded
            assert sorted((record["zh"], record["ja"]) for record in records) == sorted(PAIRS), records
        assert sum(load_dataset(f"jsonl-{size}", "documents").num_rows.values()) == len(PAIRS)

    # The first file fixes each field's type. A table's documents have a confidence of 1, and no times.
    Path("timed.jsonl").write_text(run("awase align 01.zh.srt 01.ja.srt --all --format jsonl"))
    Path("text.jsonl").write_text(run("awase align story.zh.txt story.ja.txt --all --format jsonl"))
    run("awase corpus 01.zh.srt 01.ja.srt --all --out timed --documents")
    documents = ["tsv-0/train.documents.jsonl", "timed/train.documents.jsonl"]
    for files in [["timed.jsonl", "text.jsonl"], ["text.jsonl", "timed.jsonl"], documents]:
        lines = sum(len(Path(file).read_text().splitlines()) for file in files)
        assert load_dataset("json", data_files=files)["train"].num_rows == lines > 3


def check_tables():
    import pandas

    table = pandas.read_csv("tsv-0/train.tsv", sep="\t", names=["zh", "ja"], quoting=csv.QUOTE_NONE, na_filter=False)
    assert list(table.itertuples(index=False, name=None)) == PAIRS
    with open("tsv-0/train.tsv", encoding="utf-8", newline="") as file:
        assert list(map(tuple, csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))) == PAIRS


def check_opus():
    if not shutil.which("opus_read"):
        return "skipped, as opus_read is not installed"
    run(f"awase corpus pairs.jsonl {AS_THEY_ARE} --out . --format xces --size 0")
    printed = run("opus_read -d corpus -s zh -t ja -af train.zh-ja.xml -p raw -wm moses")
    assert all(text in printed for pair in PAIRS for text in pair), printed


def check_fairseq():
    if not SOURCES:
        return "skipped, as no PATH was given"
    run("awase corpus --out corpus --format moses --tokens character --reverse --size 200", *SOURCES)
    run("""fairseq-preprocess --source-lang ja --target-lang zh --joined-dictionary --destdir data-bin
        --trainpref corpus/train --validpref corpus/dev --testpref corpus/test""")
    run("""fairseq-train data-bin --arch transformer --share-all-embeddings --cpu --num-workers 0
        --encoder-layers 1 --decoder-layers 1 --encoder-embed-dim 64 --decoder-embed-dim 64
        --encoder-ffn-embed-dim 128 --decoder-ffn-embed-dim 128 --encoder-attention-heads 2 --decoder-attention-heads 2
        --optimizer adam --adam-betas '(0.9, 0.98)' --lr 1e-2 --lr-scheduler inverse_sqrt --warmup-updates 50
        --criterion label_smoothed_cross_entropy --label-smoothing 0.1 --max-tokens 1024 --max-update 400
        --save-dir checkpoints --no-epoch-checkpoints""")
    os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"
    printed = run("fairseq-generate data-bin --path checkpoints/checkpoint_best.pt --beam 2 --max-len-b 40 --cpu")
    Path("generated.txt").write_text(printed)

    files = ["generated.txt", "corpus/test.ja", "corpus/test.zh"]
    found = json.loads(run(f"{shlex.quote(str(ROOT / 'node_modules/.bin/tsx'))} {shlex.quote(str(ROOT / 'scripts/consumers/round.ts'))}", *files))
    in_order = run("sh -c", "grep ^D- generated.txt | sort -t- -k2,2n | cut -f3").splitlines()
    references = Path("corpus/test.zh").read_text().splitlines()
    assert found["languages"] == ["ja", "zh"] and found["pairs"] == len(references) == len(in_order), found

    import sacrebleu

    chrf = sacrebleu.corpus_chrf(in_order, [references]).score
    assert abs(found["chrf"] - chrf) < 0.1, (found, chrf)
    return f"{len(Path('corpus/train.zh').read_text().splitlines())} training pairs; {found}; sacreBLEU's chrF {chrf:.2f}"


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.update(HF_HOME=f"{folder}/hf", HF_HUB_OFFLINE="1", OMP_NUM_THREADS="1")
    write_sources()
    for check in [check_datasets, check_tables, check_opus, check_fairseq]:
        print(f"{check.__name__}: {check() or 'passed'}", flush=True)
