"""Clustering, degree correlations, and rewiring."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import graph_tool.clustering
import graph_tool.correlations
import igraph
import networkit
import numpy as np

from networks import Network
from server import Job
from work import Disagreement, Work, require_close

SMALL = ("cond-mat", "astro-ph")
TRIES = 10
SAMPLES = 10


def clustering_by_networkit(network: Network) -> Callable[[], Any]:
    measure = networkit.centrality.LocalClusteringCoefficient(network.networkit, turbo=True)
    return lambda: measure.run().scores()


def clustering_by_graph_tool(network: Network) -> Callable[[], Any]:
    graph = network.graph_tool
    return lambda: graph_tool.clustering.local_clustering(graph).a.copy()


def compare_clustering(_: Network, job: Job, answers: list[Any]) -> str:
    """The peers give 0 where we give null."""
    return require_close(np.nan_to_num(np.asarray(job.column("nodes", "clustering"), np.float64)), answers[0])


def barrat_by_igraph(network: Network) -> Callable[[], Any]:
    return partial(network.igraph.transitivity_local_undirected, weights=np.asarray(network.strengths).tolist())


def assortativity_by_graph_tool(network: Network) -> Callable[[], Any]:
    graph = network.graph_tool
    return lambda: graph_tool.correlations.scalar_assortativity(graph, "out")[0]


def compare_assortativity(_: Network, job: Job, answers: list[Any]) -> str:
    return require_close([job.record["result"]["summary"]["r"]], answers[:1])


def rewiring_by_networkit(network: Network) -> Callable[[], Any]:
    """Only the swaps are timed, while our time includes measuring each sample."""
    switchers = [networkit.randomization.EdgeSwitching(network.networkit, TRIES) for _ in range(SAMPLES)]

    def rewire() -> list[Any]:
        for switcher in switchers:
            switcher.run()
        return switchers

    return rewire


def compare_rewiring(network: Network, job: Job, answers: list[Any]) -> str:
    samples = [igraph.Graph(n=network.nodes, edges=list(switcher.getGraph().iterEdges())) for switcher in answers[0]]
    theirs = [sample.transitivity_undirected() for sample in samples]
    ours = job.column("samples", "transitivity")
    errors = abs(np.mean(ours) - np.mean(theirs)) / np.sqrt((np.var(ours, ddof=1) + np.var(theirs, ddof=1)) / SAMPLES)
    if errors > 4:
        raise Disagreement(f"the mean transitivities are {errors:.1f} errors apart")
    return f"mean transitivity within {errors:.1f} errors"


def small_world_by_igraph(network: Network) -> Callable[[], Any]:
    graph = network.igraph

    def measure() -> list[tuple[float, float]]:
        samples = [igraph.Graph.Erdos_Renyi(n=graph.vcount(), m=graph.ecount()) for _ in range(2)]
        giants = [each.connected_components().giant() for each in [graph, *samples]]
        return [(giant.transitivity_avglocal_undirected(mode="zero"), giant.average_path_length()) for giant in giants]

    return measure


def compare_small_world(_: Network, job: Job, answers: list[Any]) -> str:
    return require_close(job.column("statistics", "observed"), answers[0][0])


ASSORTATIVITY = Work(
    name="assortativity with its error",
    analysis="assortativity",
    networks=(*SMALL, "large"),
    peers={"graph-tool": assortativity_by_graph_tool},
    compare=compare_assortativity,
    target=2,
)

WORKS = [
    Work(
        name="clustering",
        analysis="clustering",
        networks=(*SMALL, "large"),
        peers={
            "NetworKit": clustering_by_networkit,
            "igraph": lambda network: partial(network.igraph.transitivity_local_undirected, mode="zero"),
            "graph-tool": clustering_by_graph_tool,
        },
        compare=compare_clustering,
        target=2,
    ),
    Work(
        name="clustering, weighted",
        analysis="clustering",
        networks=("hep-th weighted", "cond-mat weighted"),
        params={"weighted": True},
        peers={"igraph": barrat_by_igraph},
        compare=lambda _, job, answers: require_close(job.column("nodes", "weighted_clustering"), answers[0]),
        target=2,
    ),
    ASSORTATIVITY,
    # igraph gives r without its error.
    replace(
        ASSORTATIVITY,
        name="assortativity, beside r alone",
        peers={"igraph": lambda network: network.igraph.assortativity_degree},
    ),
    Work(
        name="degree correlations",
        analysis="degree-correlations",
        networks=(*SMALL, "large"),
        peers={"igraph": lambda network: network.igraph.knn},
        compare=lambda _, job, answers: require_close(job.column("nodes", "knn"), answers[0][0]),
        target=2,
    ),
    Work(
        name="rewiring",
        analysis="rewiring-null",
        networks=("astro-ph",),
        params={"tries": TRIES, "samples": SAMPLES},
        peers={"NetworKit": rewiring_by_networkit},
        compare=compare_rewiring,
        target=5,
    ),
    Work(
        name="small world",
        analysis="small-world",
        networks=("power", "hep-th connected"),
        params={"samples": 2},
        peers={"igraph": small_world_by_igraph},
        compare=compare_small_world,
        target=2,
    ),
]
