#!/usr/bin/env bash
# Submit this with: sbatch scripts/slurm.sbatch BOARDS OUT
# Flags of sbatch, such as --nodes and --time, override the values below. A second job continues from the answers in OUT.
# It has been run under Slurm on one machine, and not on a real cluster: see docs/cluster.md.
#SBATCH --job-name=samegame
#SBATCH --nodes=8
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=32
#SBATCH --mem=1G
#SBATCH --time=08:00:00
set -euo pipefail

# The search is sized for its budget, so it is told when the job ends. A minute is left for saving.
job_end=$(SLURM_TIME_FORMAT=%s squeue --noheader --jobs "$SLURM_JOB_ID" --format %e)
until=$(date --iso-8601=seconds --date "@$((job_end - 60))")

mpirun --bind-to none samegame solve "$1" --out-dir "$2" --until "$until" --threads "$SLURM_CPUS_PER_TASK" --mpi
