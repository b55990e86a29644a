components:
  schemas:
    Analysis:
      additionalProperties: false
      properties:
        citation:
          type: string
        featured:
          type: boolean
        method:
          description: What it computes, in Markdown.
          type: string
        name:
          type: string
        params:
          description: The JSON Schema of its parameters.
        question:
          type: string
        summary:
          description: The JSON Schema of its result's summary.
        tables:
          additionalProperties:
            type: string
          description: What each of its tables holds.
          type: object
      required:
        - name
        - question
        - featured
        - method
        - params
        - summary
        - tables
      type: object
    Attributes:
      additionalProperties: false
      properties:
        edges:
          additionalProperties:
            type: string
          type: object
        nodes:
          additionalProperties:
            type: string
          type: object
      required:
        - nodes
        - edges
      type: object
    Column:
      additionalProperties: false
      properties:
        name:
          type: string
        type:
          enum:
            - text
            - integer
            - number
            - boolean
            - time
          type: string
      required:
        - name
        - type
      type: object
    Estimate:
      additionalProperties: false
      properties:
        bytes:
          description: Memory, with the network's.
          format: double
          type: number
        fits:
          description: Whether the memory is within the server's limit.
          type: boolean
        seconds:
          description: Time, if it ran alone; null if that cannot be known.
          format: double
          type:
            - number
            - "null"
      required:
        - bytes
        - seconds
        - fits
      type: object
    Health:
      additionalProperties: false
      properties:
        status:
          examples:
            - ok
          type: string
      required:
        - status
      type: object
    Import:
      additionalProperties: false
      properties:
        format:
          description: The format that the file was read as; empty for a network that an analysis made.
          type: string
        node_table:
          $ref: "#/components/schemas/NodeMatch"
          description: How the node table matched, if one was sent.
        notes:
          description: What was left out or merged, and the option that changes it.
          items:
            type: string
          type:
            - array
            - "null"
        repeats:
          description: Edges that merged into the tie of another.
          format: int64
          type: integer
        rows:
          description: Edges as sent.
          format: int64
          type: integer
        self_loops:
          description: Edges from a node to itself, which are kept but which analyses ignore.
          format: int64
          type: integer
      required:
        - format
        - rows
        - self_loops
        - repeats
        - notes
      type: object
    Job:
      additionalProperties: false
      properties:
        analysis:
          type: string
        created_at:
          format: date-time
          type: string
        error:
          description: Null unless the job failed.
          oneOf:
            - $ref: "#/components/schemas/Problem"
            - type: "null"
        finished_at:
          format: date-time
          type:
            - string
            - "null"
        id:
          type: string
        params:
          description: "The parameters as run: defaults filled in, names replaced by ids."
        progress:
          $ref: "#/components/schemas/Progress"
        result:
          description: Null until the job succeeds.
          oneOf:
            - $ref: "#/components/schemas/Result"
            - type: "null"
        reused:
          description: Whether an earlier, equal request made this job.
          type: boolean
        run_seconds:
          description: The time that the analysis took, without queueing, loading and storing.
          format: double
          type:
            - number
            - "null"
        started_at:
          format: date-time
          type:
            - string
            - "null"
        state:
          enum:
            - queued
            - running
            - succeeded
            - failed
            - cancelled
          type: string
      required:
        - id
        - analysis
        - state
        - reused
        - created_at
        - started_at
        - finished_at
        - params
        - progress
        - run_seconds
        - error
        - result
      type: object
    ListAnalysis:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Analysis"
          type: array
        total:
          description: The length of the whole list.
          format: int64
          type: integer
      required:
        - items
        - total
      type: object
    ListJob:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Job"
          type: array
        total:
          description: The length of the whole list.
          format: int64
          type: integer
      required:
        - items
        - total
      type: object
    ListNetwork:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Network"
          type: array
        total:
          description: The length of the whole list.
          format: int64
          type: integer
      required:
        - items
        - total
      type: object
    Network:
      additionalProperties: false
      properties:
        attributes:
          $ref: "#/components/schemas/Attributes"
        created_at:
          format: date-time
          type: string
        directed:
          type: boolean
        edges:
          description: "The number of ties: edges without loops, repeats merged."
          format: int64
          type: integer
        id:
          type: string
        import:
          $ref: "#/components/schemas/Import"
        modes:
          $ref: "#/components/schemas/Sides"
          description: The two sides of a two-mode network.
        name:
          description: Null if it was given none, or a later network took it.
          type:
            - string
            - "null"
        nodes:
          format: int64
          type: integer
        projection:
          $ref: "#/components/schemas/Projection"
          description: How it was projected from a two-mode network, if it was.
        two_mode:
          type: boolean
        weight:
          description: The edge column that holds the weights.
          type: string
        weight_kind:
          enum:
            - strength
            - length
          type: string
        weighted:
          type: boolean
      required:
        - id
        - name
        - created_at
        - nodes
        - edges
        - directed
        - weighted
        - two_mode
        - attributes
        - import
      type: object
    NodeMatch:
      additionalProperties: false
      properties:
        isolated:
          description: Rows that became nodes without ties.
          format: int64
          type: integer
        matched:
          description: Rows whose id is in the network file.
          format: int64
          type: integer
        rows:
          format: int64
          type: integer
      required:
        - rows
        - matched
        - isolated
      type: object
    Problem:
      additionalProperties: false
      properties:
        detail:
          description: What was wrong, where, and what to do.
          type: string
        status:
          format: int64
          type: integer
        title:
          type: string
      required:
        - title
        - status
        - detail
      type: object
    Progress:
      additionalProperties: false
      properties:
        eta_seconds:
          description: The time left, or null if it is not known.
          format: double
          type:
            - number
            - "null"
        fraction:
          description: The share of the work that is done.
          format: double
          type: number
      required:
        - fraction
        - eta_seconds
      type: object
    Projection:
      additionalProperties: false
      properties:
        groups:
          description: The size of the other side.
          format: int64
          type: integer
        memberships:
          description: The ties between the two sides.
          format: int64
          type: integer
        parent:
          description: The two-mode network's id.
          type: string
        side:
          description: The side of it that became the nodes.
          type: string
        weight:
          description: How the ties were weighted.
          type: string
      required:
        - parent
        - side
        - weight
        - groups
        - memberships
      type: object
    Result:
      additionalProperties: false
      properties:
        network:
          description: The id of the network that the job made, if any.
          type:
            - string
            - "null"
        notes:
          items:
            type: string
          type: array
        summary:
          description: The main figures. One that is undefined is null, and a note says why.
        tables:
          additionalProperties:
            $ref: "#/components/schemas/TableSketch"
          type: object
      required:
        - summary
        - notes
        - tables
        - network
      type: object
    Side:
      additionalProperties: false
      properties:
        count:
          format: int64
          type: integer
        examples:
          items:
            type: string
          type:
            - array
            - "null"
      required:
        - count
        - examples
      type: object
    Sides:
      additionalProperties: false
      properties:
        groups:
          $ref: "#/components/schemas/Side"
        members:
          $ref: "#/components/schemas/Side"
      required:
        - members
        - groups
      type: object
    TableSketch:
      additionalProperties: false
      properties:
        columns:
          items:
            $ref: "#/components/schemas/Column"
          type: array
        head:
          description: The first rows.
        rows:
          format: int64
          type: integer
        url:
          type: string
      required:
        - rows
        - columns
        - head
        - url
      type: object
  securitySchemes:
    token:
      description: Needed if the server was started with --token.
      scheme: bearer
      type: http
info:
  description: Upload a network, name an analysis, and get tables back. Errors are RFC 9457 problems.
  license:
    identifier: MIT
    name: MIT
  title: Sociogram
  version: "1"
openapi: 3.1.0
paths:
  /healthz:
    get:
      operationId: health
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - {}
      summary: Is the process alive?
      tags:
        - Service
  /metrics:
    get:
      operationId: metrics
      responses:
        "200":
          content:
            text/plain:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: OK
      summary: Prometheus metrics
      tags:
        - Service
  /readyz:
    get:
      operationId: ready
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      security:
        - {}
      summary: Can it reach its database?
      tags:
        - Service
  /v1/analyses:
    get:
      operationId: list-analyses
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListAnalysis"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: List the analyses
      tags:
        - Analyses
  /v1/analyses/betweenness:
    post:
      description: "For each node v, `Σ σ_st(v)/σ_st` over pairs of other nodes, where `σ_st` counts the shortest paths from s to t and `σ_st(v)` those through v. `normalised` divides by the number of such pairs, `(n−1)(n−2)/2`, or twice that if directed. On a directed network pairs are ordered and paths follow the arcs. Paths are counted in hops unless `weighted` is true: then a tie's length is the reciprocal of its strength, and lengths within a relative 1e-10 are equal. Pairs with no path add nothing. Path counts cannot overflow. Time is O(nm), or O(m) for each of `samples` sources, whose sum is scaled by n/`samples`; the standard error is then that of the sample, and is 0 wherever no sampled path passes."
      operationId: betweenness
      parameters:
        - description: A stable address for the job. It moves here once the job succeeds.
          explode: false
          in: query
          name: label
          schema:
            description: A stable address for the job. It moves here once the job succeeds.
            type: string
        - description: The most seconds to wait for the job to end.
          explode: false
          in: query
          name: wait
          schema:
            default: 5
            description: The most seconds to wait for the job to end.
            format: double
            maximum: 86400
            minimum: 0
            type: number
        - description: no-cache runs it again, even if an equal job exists.
          in: header
          name: Cache-Control
          schema:
            description: no-cache runs it again, even if an equal job exists.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                samples:
                  description: Estimate from this many random sources, and give standard errors. Leave it out for exact values.
                  format: int64
                  minimum: 2
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
              required:
                - network
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Job"
                  - properties:
                      result:
                        properties:
                          summary:
                            additionalProperties: false
                            properties:
                              centralisation:
                                description: "Freeman's centralisation: 1 for a star, and 0 if all nodes are equal."
                                format: double
                                type:
                                  - number
                                  - "null"
                              exact:
                                description: Whether every node was a source.
                                type: boolean
                              max:
                                description: The highest betweenness.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean:
                                description: The mean betweenness.
                                format: double
                                type:
                                  - number
                                  - "null"
                              sources:
                                description: The number of nodes that paths were followed from.
                                format: int64
                                type: integer
                              top:
                                description: The id of the node of highest betweenness; of equals, the lowest.
                                type:
                                  - string
                                  - "null"
                            type: object
          description: The job, which has ended.
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: The job, which has not ended yet. `Location` is its address.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Who are the brokers, on the shortest paths between others?
      tags:
        - Featured analyses
  /v1/analyses/edge-betweenness:
    post:
      description: "For each tie e, `Σ σ_st(e)/σ_st` over pairs of nodes, where `σ_st` counts the shortest paths from s to t and `σ_st(e)` those along e. `normalised` divides by the number of pairs, `n(n−1)/2`, or twice that if directed. On a directed network pairs are ordered and paths follow the arcs. Paths are counted in hops unless `weighted` is true: then a tie's length is the reciprocal of its strength, and lengths within a relative 1e-10 are equal. Pairs with no path add nothing. Path counts cannot overflow. Time is O(nm), or O(m) for each of `samples` sources, whose sum is scaled by n/`samples`; the standard error is then that of the sample, and is 0 wherever no sampled path passes."
      operationId: edge-betweenness
      parameters:
        - description: A stable address for the job. It moves here once the job succeeds.
          explode: false
          in: query
          name: label
          schema:
            description: A stable address for the job. It moves here once the job succeeds.
            type: string
        - description: The most seconds to wait for the job to end.
          explode: false
          in: query
          name: wait
          schema:
            default: 5
            description: The most seconds to wait for the job to end.
            format: double
            maximum: 86400
            minimum: 0
            type: number
        - description: no-cache runs it again, even if an equal job exists.
          in: header
          name: Cache-Control
          schema:
            description: no-cache runs it again, even if an equal job exists.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                samples:
                  description: Estimate from this many random sources, and give standard errors. Leave it out for exact values.
                  format: int64
                  minimum: 2
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
              required:
                - network
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Job"
                  - properties:
                      result:
                        properties:
                          summary:
                            additionalProperties: false
                            properties:
                              exact:
                                description: Whether every node was a source.
                                type: boolean
                              max:
                                description: The highest betweenness.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean:
                                description: The mean betweenness.
                                format: double
                                type:
                                  - number
                                  - "null"
                              sources:
                                description: The number of nodes that paths were followed from.
                                format: int64
                                type: integer
                              top_source:
                                description: The source of the tie of highest betweenness; of equals, that with the lowest ends.
                                type:
                                  - string
                                  - "null"
                              top_target:
                                description: The target of that tie.
                                type:
                                  - string
                                  - "null"
                            type: object
          description: The job, which has ended.
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: The job, which has not ended yet. `Location` is its address.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Which ties are the bridges that shortest paths rely on?
      tags:
        - Analyses
  /v1/analyses/girvan-newman:
    post:
      description: Removes the tie of highest betweenness, scores the rest again, and repeats until none is left. Each split of a component is a level of the dendrogram, which is cut at the highest modularity (of equals, the fewest communities) or at `communities`. With weights, a tie's score is its betweenness by hops divided by its strength. Directions are ignored. Scores within a relative 1e-9 are equal, and then the tie with the lowest ends goes first. The result is exact, though only the paths that a removal can change are followed again. Time is O(m²n) at worst.
      operationId: girvan-newman
      parameters:
        - description: A stable address for the job. It moves here once the job succeeds.
          explode: false
          in: query
          name: label
          schema:
            description: A stable address for the job. It moves here once the job succeeds.
            type: string
        - description: The most seconds to wait for the job to end.
          explode: false
          in: query
          name: wait
          schema:
            default: 5
            description: The most seconds to wait for the job to end.
            format: double
            maximum: 86400
            minimum: 0
            type: number
        - description: no-cache runs it again, even if an equal job exists.
          in: header
          name: Cache-Control
          schema:
            description: no-cache runs it again, even if an equal job exists.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                align_to:
                  description: A community job whose numbers the communities should keep, so that colours stay put. A community that matches none of that job's takes the lowest free number.
                  type: string
                communities:
                  description: Cut the dendrogram at this many communities. Leave it out to cut at the highest modularity.
                  format: int64
                  minimum: 1
                  type: integer
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                resolution:
                  default: 1
                  description: The weight γ of the ties expected by chance. Above 1 it favours smaller communities, and below 1 larger ones.
                  format: double
                  maximum: 1000000
                  minimum: 0
                  type: number
                truth:
                  description: "Known groups to score the result against: a node attribute, or a community job."
                  type: string
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
              required:
                - network
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Job"
                  - properties:
                      result:
                        properties:
                          summary:
                            additionalProperties: false
                            properties:
                              ami:
                                description: "With truth: NMI adjusted to be 0 by chance. Prefer it when groups are many."
                                format: double
                                type:
                                  - number
                                  - "null"
                              ari:
                                description: "With truth: the adjusted Rand index, which is 0 by chance."
                                format: double
                                type:
                                  - number
                                  - "null"
                              communities:
                                description: The number of communities.
                                format: int64
                                type: integer
                              found_groups:
                                description: "With truth: the communities that hold a labelled node."
                                format: int64
                                type: integer
                              fraction_correct:
                                description: "With truth: the share of nodes placed rightly by the best one-to-one matching of communities to groups."
                                format: double
                                type:
                                  - number
                                  - "null"
                              largest:
                                description: Nodes in the largest community.
                                format: int64
                                type: integer
                              modularity:
                                description: The division's modularity Q, at the resolution asked for.
                                format: double
                                type:
                                  - number
                                  - "null"
                              nmi:
                                description: "With truth: normalised mutual information, 2I/(H₁ + H₂)."
                                format: double
                                type:
                                  - number
                                  - "null"
                              singletons:
                                description: Communities of one node.
                                format: int64
                                type: integer
                              truth_groups:
                                description: "With truth: the known groups."
                                format: int64
                                type: integer
                              truth_modularity:
                                description: "With truth: the known groups' own modularity."
                                format: double
                                type:
                                  - number
                                  - "null"
                              unlabelled:
                                description: "With truth: nodes in no known group, which these scores leave out."
                                format: int64
                                type: integer
                            type: object
          description: The job, which has ended.
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: The job, which has not ended yet. `Location` is its address.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Into which groups does the network fall as its bridging ties are cut?
      tags:
        - Featured analyses
  /v1/analyses/guimera-annealing:
    post:
      description: |-
        Metropolis annealing of modularity Q, with no limit on the number of communities: a move is accepted with probability `min(1, exp(ΔQ/T))`. At each temperature it tries moves of single nodes, then splits, then merges of linked communities. A split is proposed by a short two-way annealing of one community.

        It departs from the papers in these ways. The moves per temperature grow as n, not n², and the temperatures are few, falling from about one tie's mean share of the weight. A node is offered only a random neighbour's community or an empty one. A half of a split may join a neighbouring community at once, which is a split and a merge in one move. The best state seen is quenched and split into connected pieces. The restarts are combined, not merely compared: nodes that all of them keep together are collapsed and searched again, for as long as that helps. If the restarts disagree on much, communities are faint, and the result is also reheated and cooled slowly, which can take ten times as long. `restarts=1` gives a single search.

        Weights are used if there are any, and directions are not. Every community is connected, so components never share one and isolates stay alone. Time is about proportional to restarts × (n + m).
      operationId: guimera-annealing
      parameters:
        - description: A stable address for the job. It moves here once the job succeeds.
          explode: false
          in: query
          name: label
          schema:
            description: A stable address for the job. It moves here once the job succeeds.
            type: string
        - description: The most seconds to wait for the job to end.
          explode: false
          in: query
          name: wait
          schema:
            default: 5
            description: The most seconds to wait for the job to end.
            format: double
            maximum: 86400
            minimum: 0
            type: number
        - description: no-cache runs it again, even if an equal job exists.
          in: header
          name: Cache-Control
          schema:
            description: no-cache runs it again, even if an equal job exists.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                align_to:
                  description: A community job whose numbers the communities should keep, so that colours stay put. A community that matches none of that job's takes the lowest free number.
                  type: string
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                resolution:
                  default: 1
                  description: The weight γ of the ties expected by chance. Above 1 it favours smaller communities, and below 1 larger ones.
                  format: double
                  maximum: 1000000
                  minimum: 0
                  type: number
                restarts:
                  description: The number of independent searches. The default falls from 20 on small networks to 2 on large ones.
                  format: int64
                  maximum: 1000
                  minimum: 1
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                truth:
                  description: "Known groups to score the result against: a node attribute, or a community job."
                  type: string
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
              required:
                - network
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Job"
                  - properties:
                      result:
                        properties:
                          summary:
                            additionalProperties: false
                            properties:
                              ami:
                                description: "With truth: NMI adjusted to be 0 by chance. Prefer it when groups are many."
                                format: double
                                type:
                                  - number
                                  - "null"
                              ari:
                                description: "With truth: the adjusted Rand index, which is 0 by chance."
                                format: double
                                type:
                                  - number
                                  - "null"
                              communities:
                                description: The number of communities.
                                format: int64
                                type: integer
                              found_groups:
                                description: "With truth: the communities that hold a labelled node."
                                format: int64
                                type: integer
                              fraction_correct:
                                description: "With truth: the share of nodes placed rightly by the best one-to-one matching of communities to groups."
                                format: double
                                type:
                                  - number
                                  - "null"
                              largest:
                                description: Nodes in the largest community.
                                format: int64
                                type: integer
                              modularity:
                                description: The division's modularity Q, at the resolution asked for.
                                format: double
                                type:
                                  - number
                                  - "null"
                              nmi:
                                description: "With truth: normalised mutual information, 2I/(H₁ + H₂)."
                                format: double
                                type:
                                  - number
                                  - "null"
                              singletons:
                                description: Communities of one node.
                                format: int64
                                type: integer
                              truth_groups:
                                description: "With truth: the known groups."
                                format: int64
                                type: integer
                              truth_modularity:
                                description: "With truth: the known groups' own modularity."
                                format: double
                                type:
                                  - number
                                  - "null"
                              unlabelled:
                                description: "With truth: nodes in no known group, which these scores leave out."
                                format: int64
                                type: integer
                            type: object
          description: The job, which has ended.
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: The job, which has not ended yet. `Location` is its address.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Which communities does simulated annealing find, moving nodes and merging and splitting groups?
      tags:
        - Analyses
  /v1/analyses/modularity:
    post:
      description: "The share of the weight that lies inside groups, less the share expected if ties were placed at random between nodes of the same strengths: `Q = Σ_c [W_c/W − γ(S_c/2W)²]`, where `W` is the total weight, `W_c` the weight inside group c, `S_c` its summed strength and `γ` the resolution. On a directed network the expected share is `γ·S_c^out·S_c^in/W²`. Weights and directions are used if the network has them; detectors ignore directions, so set `directed` to false to get their figure. Nodes in no group are left out with their ties, and counted. Q is null if no ties remain. Time is O(n + m)."
      operationId: modularity
      parameters:
        - description: A stable address for the job. It moves here once the job succeeds.
          explode: false
          in: query
          name: label
          schema:
            description: A stable address for the job. It moves here once the job succeeds.
            type: string
        - description: The most seconds to wait for the job to end.
          explode: false
          in: query
          name: wait
          schema:
            default: 5
            description: The most seconds to wait for the job to end.
            format: double
            maximum: 86400
            minimum: 0
            type: number
        - description: no-cache runs it again, even if an equal job exists.
          in: header
          name: Cache-Control
          schema:
            description: no-cache runs it again, even if an equal job exists.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                groups:
                  description: "The division to score: a node attribute, or a community job."
                  type: string
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                resolution:
                  default: 1
                  description: The weight γ of the ties expected by chance. Above 1 it favours smaller communities, and below 1 larger ones.
                  format: double
                  maximum: 1000000
                  minimum: 0
                  type: number
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
              required:
                - network
                - groups
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Job"
                  - properties:
                      result:
                        properties:
                          summary:
                            additionalProperties: false
                            properties:
                              communities:
                                description: The number of groups.
                                format: int64
                                type: integer
                              internal_fraction:
                                description: The share of the weight that lies inside groups.
                                format: double
                                type:
                                  - number
                                  - "null"
                              modularity:
                                description: The division's modularity Q, at the resolution asked for.
                                format: double
                                type:
                                  - number
                                  - "null"
                              unlabelled:
                                description: Nodes in no group, which are left out with their ties.
                                format: int64
                                type: integer
                            type: object
          description: The job, which has ended.
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: The job, which has not ended yet. `Location` is its address.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Do these groups keep their ties to themselves more than chance would?
      tags:
        - Analyses
  /v1/analyses/potts-annealing:
    post:
      description: |-
        Gives each node a spin σ and minimises an energy. In the 2006 form it is `H = −Σ_{i<j} (A_ij − γ·k_i·k_j/2W)·δ(σ_i,σ_j)`, which maximises modularity. In the 2004 form it is `H = −Σ_{i<j} (A_ij − γ·p)·δ(σ_i,σ_j)`, where `p = 2W/(n(n−1))`. `A` holds the weights, `k` the strengths, `W` the total weight and `γ` the resolution. A heat bath lifts out each node in turn and draws its spin in proportion to `exp(−H/T)`, as T falls from a little over the mean weight.

        It departs from the papers in these ways. A node draws only among its own spin, its neighbours' and an unused one, and is passed over while the odds against any move exceed about 400 to 1. Spin classes are split into connected pieces, collapsed, and annealed again while H falls; a search of collapsed groups starts with γ up to 40% higher. There is no limit on spins unless `spins` sets one; then the lightest communities of a component that has too many are merged, and the rest are annealed with no unused spin. The restarts are combined, not merely compared: nodes that all of them keep together are collapsed and searched again, for as long as that helps. If the restarts disagree on much, communities are faint, and the result is also reheated and cooled slowly, which can take ten times as long. `restarts=1` gives a single search.

        Weights are used if there are any, and directions are not. Every community is connected, so components never share one and isolates stay alone. Time is about proportional to restarts × (n + m).
      operationId: potts-annealing
      parameters:
        - description: A stable address for the job. It moves here once the job succeeds.
          explode: false
          in: query
          name: label
          schema:
            description: A stable address for the job. It moves here once the job succeeds.
            type: string
        - description: The most seconds to wait for the job to end.
          explode: false
          in: query
          name: wait
          schema:
            default: 5
            description: The most seconds to wait for the job to end.
            format: double
            maximum: 86400
            minimum: 0
            type: number
        - description: no-cache runs it again, even if an equal job exists.
          in: header
          name: Cache-Control
          schema:
            description: no-cache runs it again, even if an equal job exists.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              additionalProperties: false
              properties:
                align_to:
                  description: A community job whose numbers the communities should keep, so that colours stay put. A community that matches none of that job's takes the lowest free number.
                  type: string
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                form:
                  default: 2006
                  description: The year of the energy to minimise. That of 2006 expects ties in proportion to strengths, and maximises modularity; that of 2004 expects them evenly.
                  enum:
                    - 2004
                    - 2006
                  format: int64
                  type: integer
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                resolution:
                  default: 1
                  description: The weight γ of the ties expected by chance. Above 1 it favours smaller communities, and below 1 larger ones.
                  format: double
                  maximum: 1000000
                  minimum: 0
                  type: number
                restarts:
                  description: The number of independent searches. The default falls from 20 on small networks to 2 on large ones.
                  format: int64
                  maximum: 1000
                  minimum: 1
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                spins:
                  description: The most communities that any one component may have. By default there is no limit.
                  format: int64
                  minimum: 1
                  type: integer
                truth:
                  description: "Known groups to score the result against: a node attribute, or a community job."
                  type: string
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
              required:
                - network
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Job"
                  - properties:
                      result:
                        properties:
                          summary:
                            additionalProperties: false
                            properties:
                              ami:
                                description: "With truth: NMI adjusted to be 0 by chance. Prefer it when groups are many."
                                format: double
                                type:
                                  - number
                                  - "null"
                              ari:
                                description: "With truth: the adjusted Rand index, which is 0 by chance."
                                format: double
                                type:
                                  - number
                                  - "null"
                              communities:
                                description: The number of communities.
                                format: int64
                                type: integer
                              energy:
                                description: The energy H of the division, in the form asked for and in units of weight.
                                format: double
                                type: number
                              found_groups:
                                description: "With truth: the communities that hold a labelled node."
                                format: int64
                                type: integer
                              fraction_correct:
                                description: "With truth: the share of nodes placed rightly by the best one-to-one matching of communities to groups."
                                format: double
                                type:
                                  - number
                                  - "null"
                              largest:
                                description: Nodes in the largest community.
                                format: int64
                                type: integer
                              modularity:
                                description: The division's modularity Q, at the resolution asked for.
                                format: double
                                type:
                                  - number
                                  - "null"
                              nmi:
                                description: "With truth: normalised mutual information, 2I/(H₁ + H₂)."
                                format: double
                                type:
                                  - number
                                  - "null"
                              singletons:
                                description: Communities of one node.
                                format: int64
                                type: integer
                              truth_groups:
                                description: "With truth: the known groups."
                                format: int64
                                type: integer
                              truth_modularity:
                                description: "With truth: the known groups' own modularity."
                                format: double
                                type:
                                  - number
                                  - "null"
                              unlabelled:
                                description: "With truth: nodes in no known group, which these scores leave out."
                                format: int64
                                type: integer
                            type: object
          description: The job, which has ended.
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: The job, which has not ended yet. `Location` is its address.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Which communities form when the network is cooled like a magnet, and who sits between them?
      tags:
        - Featured analyses
  /v1/analyses/{name}:
    get:
      operationId: get-analysis
      parameters:
        - description: The analysis.
          in: path
          name: name
          required: true
          schema:
            description: The analysis.
            examples:
              - betweenness
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Analysis"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Describe an analysis
      tags:
        - Analyses
    post:
      description: The body is the parameters, under any content type; empty means `{}`. An equal request gets the job that is already queued, running or succeeded.
      operationId: run-analysis
      parameters:
        - description: The analysis.
          in: path
          name: name
          required: true
          schema:
            description: The analysis.
            examples:
              - betweenness
            type: string
        - description: A stable address for the job. It moves here once the job succeeds.
          explode: false
          in: query
          name: label
          schema:
            description: A stable address for the job. It moves here once the job succeeds.
            type: string
        - description: The most seconds to wait for the job to end.
          explode: false
          in: query
          name: wait
          schema:
            default: 5
            description: The most seconds to wait for the job to end.
            format: double
            maximum: 86400
            minimum: 0
            type: number
        - description: no-cache runs it again, even if an equal job exists.
          in: header
          name: Cache-Control
          schema:
            description: no-cache runs it again, even if an equal job exists.
            type: string
      requestBody:
        content:
          application/json:
            schema:
              examples:
                - network: karate
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: OK
          headers:
            Location:
              schema:
                type: string
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: The job, which has not ended yet. `Location` is its address.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Run any analysis
      tags:
        - Analyses
  /v1/analyses/{name}/estimate:
    post:
      operationId: estimate-analysis
      parameters:
        - description: The analysis.
          in: path
          name: name
          required: true
          schema:
            description: The analysis.
            examples:
              - betweenness
            type: string
      requestBody:
        content:
          application/json:
            schema:
              examples:
                - network: karate
              type: object
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Estimate"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Estimate an analysis without running it
      tags:
        - Analyses
  /v1/jobs:
    get:
      operationId: list-jobs
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 1000
            description: The most items to return.
            format: int64
            maximum: 10000
            minimum: 0
            type: integer
        - description: The number of items to skip.
          explode: false
          in: query
          name: offset
          schema:
            description: The number of items to skip.
            format: int64
            minimum: 0
            type: integer
        - description: Only jobs in this state.
          explode: false
          in: query
          name: state
          schema:
            description: Only jobs in this state.
            enum:
              - queued
              - running
              - succeeded
              - failed
              - cancelled
            type: string
        - description: Only jobs of this analysis.
          explode: false
          in: query
          name: analysis
          schema:
            description: Only jobs of this analysis.
            type: string
        - description: Only jobs on this network, by id or name.
          explode: false
          in: query
          name: network
          schema:
            description: Only jobs on this network, by id or name.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListJob"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: List the jobs, newest first
      tags:
        - Jobs
  /v1/jobs/{job}:
    delete:
      description: A running job is stopped. A network that it made stays.
      operationId: delete-job
      parameters:
        - description: The job's id or label.
          in: path
          name: job
          required: true
          schema:
            description: The job's id or label.
            type: string
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Delete a job and its result
      tags:
        - Jobs
    get:
      description: A label stands for the last job requested under it that has succeeded or, until one has, for the last requested.
      operationId: get-job
      parameters:
        - description: The job's id or label.
          in: path
          name: job
          required: true
          schema:
            description: The job's id or label.
            type: string
        - description: The most seconds to wait for the job to end.
          explode: false
          in: query
          name: wait
          schema:
            description: The most seconds to wait for the job to end.
            format: double
            maximum: 86400
            minimum: 0
            type: number
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Follow a job
      tags:
        - Jobs
  /v1/jobs/{job}/cancel:
    post:
      description: A label stands here for the last job requested under it that has not ended. A job that has ended stays as it is.
      operationId: cancel-job
      parameters:
        - description: The job's id or label.
          in: path
          name: job
          required: true
          schema:
            description: The job's id or label.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Job"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Cancel a job
      tags:
        - Jobs
  /v1/jobs/{job}/history:
    get:
      operationId: get-history
      parameters:
        - description: The label.
          in: path
          name: job
          required: true
          schema:
            description: The label.
            type: string
        - description: json (an array of row objects, the default), csv, parquet or xlsx.
          explode: false
          in: query
          name: format
          schema:
            description: json (an array of row objects, the default), csv, parquet or xlsx.
            type: string
        - description: Columns to sort by, each with a minus before it to descend. Missing values come last.
          explode: false
          in: query
          name: sort
          schema:
            description: Columns to sort by, each with a minus before it to descend. Missing values come last.
            items:
              type: string
            maxItems: 8
            type:
              - array
              - "null"
        - description: The most rows to return; -1 is all.
          explode: false
          in: query
          name: limit
          schema:
            default: -1
            description: The most rows to return; -1 is all.
            format: int64
            minimum: -1
            type: integer
        - description: The number of rows to skip.
          explode: false
          in: query
          name: offset
          schema:
            description: The number of rows to skip.
            format: int64
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                items:
                  type: object
                type: array
            text/csv; charset=utf-8:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: The table.
          headers:
            ETag:
              schema:
                type: string
            X-Total-Count:
              description: The rows in the whole table.
              schema:
                type: integer
        "304":
          description: The table still has the ETag in If-None-Match.
      summary: Get a label's jobs over time, with their summaries
      tags:
        - Jobs
  /v1/jobs/{job}/tables/{table}:
    get:
      operationId: get-job-table
      parameters:
        - description: The job's id or label.
          in: path
          name: job
          required: true
          schema:
            description: The job's id or label.
            type: string
        - in: path
          name: table
          required: true
          schema:
            examples:
              - nodes
            type: string
        - description: json (an array of row objects, the default), csv, parquet or xlsx.
          explode: false
          in: query
          name: format
          schema:
            description: json (an array of row objects, the default), csv, parquet or xlsx.
            type: string
        - description: Columns to sort by, each with a minus before it to descend. Missing values come last.
          explode: false
          in: query
          name: sort
          schema:
            description: Columns to sort by, each with a minus before it to descend. Missing values come last.
            items:
              type: string
            maxItems: 8
            type:
              - array
              - "null"
        - description: The most rows to return; -1 is all.
          explode: false
          in: query
          name: limit
          schema:
            default: -1
            description: The most rows to return; -1 is all.
            format: int64
            minimum: -1
            type: integer
        - description: The number of rows to skip.
          explode: false
          in: query
          name: offset
          schema:
            description: The number of rows to skip.
            format: int64
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                items:
                  type: object
                type: array
            text/csv; charset=utf-8:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: The table.
          headers:
            ETag:
              schema:
                type: string
            X-Total-Count:
              description: The rows in the whole table.
              schema:
                type: integer
        "304":
          description: The table still has the ETag in If-None-Match.
      summary: Get a table of a job's result
      tags:
        - Jobs
  /v1/networks:
    get:
      operationId: list-networks
      parameters:
        - description: The most items to return.
          explode: false
          in: query
          name: limit
          schema:
            default: 1000
            description: The most items to return.
            format: int64
            maximum: 10000
            minimum: 0
            type: integer
        - description: The number of items to skip.
          explode: false
          in: query
          name: offset
          schema:
            description: The number of items to skip.
            format: int64
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListNetwork"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: List the networks, newest first
      tags:
        - Networks
    post:
      description: "The body is the file itself, under any content type, or a form whose parts are `edges` and, optionally, `nodes`: a table of attributes by id."
      operationId: upload-network
      parameters:
        - description: A name to use in place of the id. If it is in use, it moves to this network.
          explode: false
          in: query
          name: name
          schema:
            description: A name to use in place of the id. If it is in use, it moves to this network.
            type: string
        - description: The file's format. It is recognised by content, unless it could be read in two ways.
          explode: false
          in: query
          name: format
          schema:
            description: The file's format. It is recognised by content, unless it could be read in two ways.
            type: string
        - description: true or false. The default is what the file declares, or else undirected.
          explode: false
          in: query
          name: directed
          schema:
            description: true or false. The default is what the file declares, or else undirected.
            examples:
              - "true"
            type: string
        - description: Turn every arc round.
          explode: false
          in: query
          name: reverse
          schema:
            description: Turn every arc round.
            type: boolean
        - description: true if sources are members and targets are groups, with ids of their own.
          explode: false
          in: query
          name: two_mode
          schema:
            description: true if sources are members and targets are groups, with ids of their own.
            examples:
              - "true"
            type: string
        - description: The column of sources, by name or number from 1.
          explode: false
          in: query
          name: source
          schema:
            description: The column of sources, by name or number from 1.
            type: string
        - description: The column of targets, by name or number from 1.
          explode: false
          in: query
          name: target
          schema:
            description: The column of targets, by name or number from 1.
            type: string
        - description: The column of weights, by name or number from 1, or none.
          explode: false
          in: query
          name: weight
          schema:
            description: The column of weights, by name or number from 1, or none.
            type: string
        - description: Whether a greater weight is a stronger tie, the default, or a longer one.
          explode: false
          in: query
          name: weight_kind
          schema:
            description: Whether a greater weight is a stronger tie, the default, or a longer one.
            enum:
              - strength
              - length
            type: string
        - description: Make the number of times that a pair is listed its weight.
          explode: false
          in: query
          name: count_repeats
          schema:
            description: Make the number of times that a pair is listed its weight.
            type: boolean
        - description: true if the first row names the columns, false if it is an edge.
          explode: false
          in: query
          name: header
          schema:
            description: true if the first row names the columns, false if it is an edge.
            examples:
              - "true"
            type: string
        - description: The character between cells.
          explode: false
          in: query
          name: delimiter
          schema:
            description: The character between cells.
            type: string
        - description: The text's encoding, such as windows-1252, if it is neither UTF-8 nor UTF-16 with a byte-order mark.
          explode: false
          in: query
          name: charset
          schema:
            description: The text's encoding, such as windows-1252, if it is neither UTF-8 nor UTF-16 with a byte-order mark.
            type: string
        - description: The sheet of a workbook.
          explode: false
          in: query
          name: sheet
          schema:
            description: The sheet of a workbook.
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                edges:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
                nodes:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              required:
                - edges
              type: object
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Network"
          description: Created
          headers:
            Location:
              schema:
                type: string
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Upload a network
      tags:
        - Networks
  /v1/networks/{network}:
    delete:
      description: A network that has jobs is deleted only with `cascade=true`. Networks that were made from it stay.
      operationId: delete-network
      parameters:
        - description: The network's id or name.
          in: path
          name: network
          required: true
          schema:
            description: The network's id or name.
            examples:
              - karate
            type: string
        - description: Delete its jobs too.
          explode: false
          in: query
          name: cascade
          schema:
            description: Delete its jobs too.
            type: boolean
      responses:
        "204":
          description: No Content
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Delete a network
      tags:
        - Networks
    get:
      operationId: get-network
      parameters:
        - description: The network's id or name.
          in: path
          name: network
          required: true
          schema:
            description: The network's id or name.
            examples:
              - karate
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Network"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Describe a network
      tags:
        - Networks
  /v1/networks/{network}/export:
    get:
      description: The file has the edges as they were sent, and the columns of the jobs in `with` as attributes of its nodes or edges.
      operationId: export-network
      parameters:
        - description: The network's id or name.
          in: path
          name: network
          required: true
          schema:
            description: The network's id or name.
            examples:
              - karate
            type: string
        - description: graphml (the default), gexf, gml, pajek, json or csv.
          explode: false
          in: query
          name: format
          schema:
            description: graphml (the default), gexf, gml, pajek, json or csv.
            type: string
        - description: Jobs, by id or label, whose columns to add.
          explode: false
          in: query
          name: with
          schema:
            description: Jobs, by id or label, whose columns to add.
            items:
              type: string
            maxItems: 32
            type:
              - array
              - "null"
      responses:
        "200":
          content:
            text/csv; charset=utf-8:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: The file.
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Error
      summary: Export a network, with what jobs found
      tags:
        - Networks
  /v1/networks/{network}/tables/{table}:
    get:
      description: "`nodes` has the attributes, degree and strength. `ties` is the simple graph that analyses run on. `edges` is the rows as sent."
      operationId: get-network-table
      parameters:
        - description: The network's id or name.
          in: path
          name: network
          required: true
          schema:
            description: The network's id or name.
            examples:
              - karate
            type: string
        - description: nodes, ties or edges.
          in: path
          name: table
          required: true
          schema:
            description: nodes, ties or edges.
            examples:
              - nodes
            type: string
        - description: Jobs, by id or label, whose columns to add.
          explode: false
          in: query
          name: with
          schema:
            description: Jobs, by id or label, whose columns to add.
            items:
              type: string
            maxItems: 32
            type:
              - array
              - "null"
        - description: json (an array of row objects, the default), csv, parquet or xlsx.
          explode: false
          in: query
          name: format
          schema:
            description: json (an array of row objects, the default), csv, parquet or xlsx.
            type: string
        - description: Columns to sort by, each with a minus before it to descend. Missing values come last.
          explode: false
          in: query
          name: sort
          schema:
            description: Columns to sort by, each with a minus before it to descend. Missing values come last.
            items:
              type: string
            maxItems: 8
            type:
              - array
              - "null"
        - description: The most rows to return; -1 is all.
          explode: false
          in: query
          name: limit
          schema:
            default: -1
            description: The most rows to return; -1 is all.
            format: int64
            minimum: -1
            type: integer
        - description: The number of rows to skip.
          explode: false
          in: query
          name: offset
          schema:
            description: The number of rows to skip.
            format: int64
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            application/json:
              schema:
                items:
                  type: object
                type: array
            text/csv; charset=utf-8:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
          description: The table.
          headers:
            ETag:
              schema:
                type: string
            X-Total-Count:
              description: The rows in the whole table.
              schema:
                type: integer
        "304":
          description: The table still has the ETag in If-None-Match.
      summary: Get a network's nodes, ties or edges
      tags:
        - Networks
security:
  - {}
  - token: []
tags:
  - name: Networks
  - name: Featured analyses
  - name: Analyses
  - name: Jobs
  - name: Service
