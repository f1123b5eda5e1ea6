#!/usr/bin/env bash
# An example that has NOT been run on a real cluster. Submit it with: sbatch scripts/slurm.sbatch BOARDS OUT
# One rank on each node, with a thread on each of its cores. Submitting it again continues from the answers in OUT.
#SBATCH --job-name=samegame
#SBATCH --nodes=8
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=32
#SBATCH --mem=1G
#SBATCH --time=08:00:00
set -euo pipefail

mpirun --bind-to none samegame solve "$1" --out-dir "$2" --total-time 7h55m --threads "$SLURM_CPUS_PER_TASK" --mpi
