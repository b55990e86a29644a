"""Projections, degree distributions, tail fits and subgraphs."""

from collections.abc import Callable
from functools import partial
from typing import Any

import graph_tool.stats
import igraph
import networkit
import numpy as np

from networks import Network
from server import Job
from work import Disagreement, Work, require_close

NETWORKS = ("cond-mat", "astro-ph", "large")
CORE = 12


def projection_by_igraph(network: Network) -> Callable[[], Any]:
    """Read the ties as the upload does: sources are members and targets are groups, each with ids of their own."""
    members, groups = (np.unique(ends, return_inverse=True)[1] for ends in network.ends.T)
    first_group = members.max() + 1
    graph = igraph.Graph(edges=np.column_stack([members, first_group + groups]))
    is_group = (np.arange(graph.vcount()) >= first_group).tolist()
    return partial(graph.bipartite_projection, types=is_group, which=0)


def compare_projections(_: Network, job: Job, answers: list[Any]) -> str:
    ours, theirs = [job.summary[field] for field in ("nodes", "edges", "total_weight")], answers[0]
    return require_close(ours, [theirs.vcount(), theirs.ecount(), sum(theirs.es["weight"])])


def histogram_by_igraph(network: Network) -> Callable[[], Any]:
    """Graph.degree_distribution counts in Python, and is far slower than this."""
    graph = network.igraph
    return lambda: np.bincount(graph.degree())


def histogram_by_graph_tool(network: Network) -> Callable[[], Any]:
    graph = network.graph_tool
    return lambda: graph_tool.stats.vertex_hist(graph, "out")[0]


def compare_histograms(_: Network, job: Job, answers: list[Any]) -> str:
    return require_close(job.column("degrees", "count"), answers[0][answers[0] > 0])


def tail_by_igraph(network: Network) -> Callable[[], Any]:
    """The coarsest p_precision keeps igraph's fit test, which cannot be turned off, to one synthetic set."""
    graph = network.igraph
    return lambda: igraph.power_law_fit(graph.degree(), method="discrete", p_precision=0.5)


def compare_tails(_: Network, job: Job, answers: list[Any]) -> str:
    ours, theirs = [job.summary[field] for field in ("kmin", "alpha", "gap")], answers[0]
    return require_close(ours, [theirs.xmin, theirs.alpha, theirs.D], 1e-5)


def core_by_igraph(network: Network) -> Callable[[], Any]:
    graph = network.igraph
    return lambda: graph.induced_subgraph(np.flatnonzero(np.array(graph.coreness()) >= CORE).tolist()).ecount()


def core_by_networkit(network: Network) -> Callable[[], Any]:
    graph = network.networkit

    def cut() -> Any:
        cores = np.array(networkit.centrality.CoreDecomposition(graph).run().scores())
        return networkit.graphtools.subgraphFromNodes(graph, np.flatnonzero(cores >= CORE).tolist()).numberOfEdges()

    return cut


def compare_cores(_: Network, job: Job, answers: list[Any]) -> str:
    if not answers[0]:
        raise Disagreement("the core is empty")
    return require_close([job.summary["edges"]], answers[:1])


WORKS = [
    Work(
        name="two-mode projection",
        analysis="two-mode-projection",
        networks=("cond-mat", "astro-ph", "boards"),
        two_mode=True,
        peers={"igraph": projection_by_igraph},
        compare=compare_projections,
        target=2,
    ),
    Work(
        name="degree distribution",
        analysis="degree-distribution",
        networks=NETWORKS,
        peers={"igraph": histogram_by_igraph, "graph-tool": histogram_by_graph_tool},
        compare=compare_histograms,
        target=2,
    ),
    Work(
        name="tail fit",
        analysis="tail-fit",
        networks=("cond-mat", "as-22july06", "astro-ph", "large"),
        peers={"igraph": tail_by_igraph},
        compare=compare_tails,
        target=2,
    ),
    Work(
        name="subgraph of a core",
        analysis="subgraph",
        networks=NETWORKS,
        params={"core": CORE},
        peers={"igraph": core_by_igraph, "NetworKit": core_by_networkit},
        compare=compare_cores,
        target=2,
    ),
]
