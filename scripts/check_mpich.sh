#!/usr/bin/env bash
# Runs check_mpi.py on a build for MPICH, in a network namespace that has only loopback. It needs root.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/install_packages.sh iproute2 libclang-dev libmpich-dev mpich
MPICC=mpicc.mpich cargo build --locked --features mpi --bin samegame --target-dir target/mpich
export SAMEGAME=$PWD/target/mpich/debug/samegame MPIRUN=mpirun.mpich
ldd "$SAMEGAME" | grep libmpich
unshare --net --uts sh -c 'ip link set lo up && hostname localhost && scripts/check_mpi.py'
