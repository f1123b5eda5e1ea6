#!/usr/bin/env bash
# Runs slurm.sbatch under a Slurm of two nodes on this machine, in a network namespace that has only loopback.
# The first job is ended by its time limit, and the second continues it. It needs root, and about three minutes.
# $SAMEGAME must be a build with the `mpi` feature.
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd)
if [ "${1-}" != --isolated ]; then
  "$scripts/install_packages.sh" iproute2 openmpi-bin slurm-wlm
  # Whatever is still running in the process namespace ends with this script.
  exec unshare --net --uts --pid --fork --kill-child --mount-proc "$0" --isolated
fi
ip link set lo up
# Slurm resolves no IPv4 address, not even 127.0.0.1, on a machine that has no other.
ip address add 127.0.0.2/8 dev lo
hostname localhost
PATH=$(dirname "$SAMEGAME"):$PATH:/usr/sbin
work=$(mktemp -d)
trap 'cd /; rm -rf "$work"' EXIT
cd "$work"

export SLURM_CONF=$work/slurm.conf
cat >slurm.conf <<CONF
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
StateSaveLocation=$work
SlurmctldPidFile=$work/slurmctld.pid
SlurmctldLogFile=$work/slurmctld.log
SlurmdPidFile=$work/%n.pid
SlurmdLogFile=$work/%n.log
SlurmdSpoolDir=$work/%n
SlurmdParameters=config_overrides
NodeName=node[1-2] NodeHostname=localhost NodeAddr=127.0.0.1 Port=[17001-17002] CPUs=1 RealMemory=2000
PartitionName=all Nodes=ALL Default=YES
CONF
echo CgroupPlugin=cgroup/v1 >cgroup.conf
mkdir node1 node2
slurmctld
slurmd -N node1
slurmd -N node2
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,tcp OMPI_MCA_btl_tcp_if_include=lo OMPI_MCA_oob_tcp_if_include=lo

submit() { sbatch --parsable --nodes=2 --cpus-per-task=1 --time="$1" "$scripts/slurm.sbatch" boards out; }
state_of() { squeue --noheader --states=all --jobs "$1" --format %T; }

# await JOB STATE
await() {
  for _ in {1..180}; do
    [ "$(state_of "$1")" != "$2" ] || return 0
    sleep 1
  done
  tail ./*.log slurm-*.out
  echo "FAILED: job $1 is $(state_of "$1"), and not $2" >&2
  exit 1
}

samegame generate --count 5 --out-dir boards
job=$(submit 60)
await "$job" RUNNING
sleep 5
scontrol update JobId="$job" TimeLimit=1
await "$job" TIMEOUT
cat "slurm-$job.out"
samegame check boards --out-dir out --json >first.json

job=$(submit 2)
await "$job" COMPLETED
cat "slurm-$job.out"
grep -q "rank 0 of 2" "slurm-$job.out"
samegame check boards --out-dir out --json >second.json
samegame status out
python3 -c '
import json, pathlib
first, second = (json.load(open(name))["boards"] for name in ["first.json", "second.json"])
assert len(first) == 5 and all(old["score"] <= new["score"] for old, new in zip(first, second)), "a score fell"
assert not list(pathlib.Path("out").glob("*.aside-*")), "a file was damaged"'
echo "Slurm: a job that hit its time limit kept its answers, and the next went on from them"
