# parakh run examples/job.yaml
version: 1
task: rank
pipeline: mine.yaml
source: source.en
outputs: {ganga: ganga.hi, kaveri: kaveri.hi, narmada: narmada.hi, tapti: tapti.hi}
