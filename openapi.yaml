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
  /v1/analyses/assortativity:
    post:
      description: For degrees and numbers, r is Pearson's correlation of the values at the two ends of a tie. For categories, `r = (Σe_ii − Σa_i b_i)/(1 − Σa_i b_i)`, where `e_ii` is the share of ties within category i, and `a_i` and `b_i` are the shares that start and end in it. The error is `√Σ(r_e − r)²`, where `r_e` leaves out tie e and holds the values fixed. An undirected tie counts both ways round, an arc from source to target, and a two-mode tie from member to group. Nodes without a value are left out with their ties, and weights are ignored. r is null if the values do not vary, as in a regular graph. Time is O(m). Hubs alone can make r of degrees negative, which `rewiring-null` shows.
      operationId: assortativity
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
                attribute:
                  description: Compare this node attribute instead of degrees.
                  type: string
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                groups:
                  description: "Compare these categories instead of degrees: a node attribute, or a community job."
                  type: string
                kind:
                  description: How to read the attribute. Integers need it, since codes look like numbers.
                  enum:
                    - number
                    - category
                  type: string
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                variant:
                  description: On a directed network, which degree of the source is compared with which of the target. The default is out-in.
                  enum:
                    - out-in
                    - out-out
                    - in-in
                    - in-out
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
                              error:
                                description: The jackknife error of r.
                                format: double
                                type:
                                  - number
                                  - "null"
                              expected_within:
                                description: For categories, that share if the ends of ties paired at random.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              r:
                                description: "From −1 to 1: above 0 if like ties to like, and about 0 if ties form regardless."
                                format: double
                                type:
                                  - number
                                  - "null"
                              ties:
                                description: The number of ties that were compared.
                                format: int64
                                type: integer
                              within:
                                description: For categories, the share of those ties that stay within one.
                                format: double
                                type:
                                  - number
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
      summary: Do people tie to others like themselves, in degree or in an attribute?
      tags:
        - Featured analyses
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
  /v1/analyses/citation-ageing:
    post:
      description: Arcs run from the citing paper to the cited one, and a citation's age is the difference of their dates, tabled in completed years. Negative ages and undated papers are counted and dropped; if most ages are negative the arcs run backwards, as in Pajek's files, and the network is refused. The references made in a period are counted by age. The citations received by a cohort are divided, at each age, by its papers that reach that age by the network's last date. An exponential and a power law are fitted to each by maximum likelihood, over the ages from 1 to `max_age` that the dates allow, and compared by Vuong's test. Weights are not used. O(n + m).
      operationId: citation-ageing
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
                cohort_from:
                  description: Count citations received by papers of this year or later.
                  format: int64
                  type:
                    - integer
                    - "null"
                cohort_to:
                  description: Count citations received by papers before this year.
                  format: int64
                  type:
                    - integer
                    - "null"
                date:
                  description: The node attribute that holds each paper's year or date.
                  examples:
                    - year
                  type: string
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                made_from:
                  description: Count references made by papers of this year or later.
                  format: int64
                  type:
                    - integer
                    - "null"
                made_to:
                  description: Count references made by papers before this year.
                  format: int64
                  type:
                    - integer
                    - "null"
                max_age:
                  default: 20
                  description: The fits cover the ages from 1 to this many years.
                  format: int64
                  maximum: 20000
                  minimum: 2
                  type: integer
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
              required:
                - network
                - date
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
                              citations:
                                description: The citations received by the cohort.
                                format: int64
                                type: integer
                              made:
                                additionalProperties: false
                                description: The fits to the ages of the references made.
                                properties:
                                  exponent:
                                    description: α in the power law, age^−α.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  exponent_error:
                                    description: Its standard error.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  p:
                                    description: Its two-sided p.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  rate:
                                    description: λ in the exponential, exp(−λ·age).
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  rate_error:
                                    description: Its standard error.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  winner:
                                    description: Either power-law or exponential, if p < 0.1.
                                    type:
                                      - string
                                      - "null"
                                  z:
                                    description: "Vuong's statistic: positive if the power law fits better."
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                type: object
                              mean_age:
                                description: Their mean age in years.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              median_age:
                                description: The whole years of age within which half of them lie.
                                format: int64
                                type:
                                  - integer
                                  - "null"
                              negative:
                                description: The citations of a later paper, which were dropped.
                                format: int64
                                type: integer
                              received:
                                additionalProperties: false
                                description: The fits to the citations received per paper.
                                properties:
                                  exponent:
                                    description: α in the power law, age^−α.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  exponent_error:
                                    description: Its standard error.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  p:
                                    description: Its two-sided p.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  rate:
                                    description: λ in the exponential, exp(−λ·age).
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  rate_error:
                                    description: Its standard error.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  winner:
                                    description: Either power-law or exponential, if p < 0.1.
                                    type:
                                      - string
                                      - "null"
                                  z:
                                    description: "Vuong's statistic: positive if the power law fits better."
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                type: object
                              references:
                                description: The references made in the period.
                                format: int64
                                type: integer
                              undated:
                                description: The citations with an undated end, which were dropped.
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
      summary: How fast does attention to a paper fade?
      tags:
        - Analyses
  /v1/analyses/clique-percolation:
    post:
      description: Two cliques of k nodes are adjacent if they share k − 1, and a community is the nodes of all those that can be reached from one another. A node may be in several, or in none. Directions are ignored, and weights serve only for `min_weight`. Around each node the maximal cliques are listed (Bron-Kerbosch with pivoting), or the k-cliques where those cost less; the answer is the same. Time is near O(m) on sparse networks, and exponential in k at worst. The job fails if the cliques, or the links between communities, do not fit in memory.
      operationId: clique-percolation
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
                k:
                  default: 4
                  description: The size of the cliques. Higher values give smaller and tighter communities, and leave more nodes out.
                  format: int64
                  minimum: 3
                  type: integer
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                min_weight:
                  description: Use only the ties of at least this strength. Where the weights are lengths, a strength is 1/length.
                  format: double
                  type:
                    - number
                    - "null"
                network:
                  description: The network's id or name.
                  examples:
                    - karate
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
                              communities:
                                description: The number of communities.
                                format: int64
                                type: integer
                              community_clustering:
                                description: The average clustering of the network of communities, with those of degree below 2 as 0.
                                format: double
                                type:
                                  - number
                                  - "null"
                              community_links:
                                description: Pairs of communities that share a node.
                                format: int64
                                type: integer
                              largest:
                                description: Nodes in the largest community.
                                format: int64
                                type: integer
                              overlapping:
                                description: Nodes in more than one community.
                                format: int64
                                type: integer
                              uncovered:
                                description: Nodes in no community.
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
      summary: Who belongs to several circles?
      tags:
        - Analyses
  /v1/analyses/closeness:
    post:
      description: "If a node reaches R others at total distance S, its closeness is `(R/S)·R/(n−1)`, or 0 if it reaches none, and its `mean_distance` is `S/R`. `harmonic` is `Σ(1/d)/(n−1)`, the better choice on a disconnected network. On a directed network `mode` chooses the paths out of a node or into it. With `samples`, each node's sums are estimated from its distances to the sampled nodes other than itself, so one that reaches none of them gets 0. Paths are counted in hops unless `weighted` is true: then a tie's length is the reciprocal of its strength, and must lie between 1e-120 and 1e120. In a two-mode network members and groups are all nodes, so two members of a group are two hops apart. Time is O(nm), or O(m) for each of `samples` random nodes; the standard errors allow for drawing without replacement."
      operationId: closeness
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
                mode:
                  default: out
                  description: On a directed network, whether to measure the paths out of each node or into it.
                  enum:
                    - out
                    - in
                  type: string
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
                                description: The highest closeness.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean:
                                description: The mean closeness.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean_harmonic:
                                description: The mean harmonic closeness, which is the network's efficiency.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: What the figures mean, in a sentence.
                                type: string
                              sources:
                                description: The number of nodes that paths were followed from.
                                format: int64
                                type: integer
                              top:
                                description: The id of the node of highest closeness; of equals, the lowest.
                                type:
                                  - string
                                  - "null"
                              top_harmonic:
                                description: The id of the node of highest harmonic closeness; of equals, the lowest.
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
      summary: Who is near everyone else?
      tags:
        - Analyses
  /v1/analyses/clustering:
    post:
      description: "A node of degree k in t triangles has clustering `2t/(k(k−1))`, which is null for k < 2. Transitivity is `Σt / Σ k(k−1)/2`: it counts each triple once, where the average counts each node once. `weighted` adds Barrat's form, `Σ_j w_ij t_ij / (s_i (k_i−1))`, where `t_ij` counts the triangles on a tie and `s_i` is the node's strength. Directions are ignored, and a two-mode network is refused. Time is O(m^1.5) at worst. `null-clustering` says how much of the transitivity the degrees explain."
      operationId: clustering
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
                              average_clustering:
                                description: The mean of the nodes' clustering, with 0 for those of degree below 2.
                                format: double
                                type:
                                  - number
                                  - "null"
                              average_clustering_defined:
                                description: The same mean, leaving those nodes out.
                                format: double
                                type:
                                  - number
                                  - "null"
                              average_weighted_clustering:
                                description: With weighted, the mean of the weighted clustering, with 0 for nodes of degree below 2.
                                format: double
                                type:
                                  - number
                                  - "null"
                              density:
                                description: The share of all pairs that are tied, which is the clustering of ties placed at random.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              transitivity:
                                description: The share of those paths whose ends are tied.
                                format: double
                                type:
                                  - number
                                  - "null"
                              triangles:
                                description: The number of triangles.
                                format: int64
                                type: integer
                              triples:
                                description: The number of paths of two ties.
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
      summary: Are friends of friends also friends?
      tags:
        - Featured analyses
  /v1/analyses/components:
    post:
      description: Weak components ignore direction, and strong ones follow it. Both are numbered from 0, largest first, and of equals that with the lowest id. Cut nodes and bridges ignore direction, so opposite arcs are one tie. `cut_off` counts the nodes that a removal would part from the largest piece left. O(m).
      operationId: components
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
                              bridges:
                                description: Ties whose removal would split their component.
                                format: int64
                                type: integer
                              components:
                                description: The number of (weak) components, isolates included.
                                format: int64
                                type: integer
                              cut_nodes:
                                description: Nodes whose removal would split their component.
                                format: int64
                                type: integer
                              isolates:
                                description: Nodes with no tie.
                                format: int64
                                type: integer
                              largest:
                                description: The size of the largest.
                                format: int64
                                type: integer
                              largest_strong:
                                description: The size of the largest of those.
                                format: int64
                                type: integer
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              strong_components:
                                description: The number of strong components, within which every node reaches every other. Undirected, they are the weak ones.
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
      summary: Is the network in one piece, and which nodes and ties hold it together?
      tags:
        - Analyses
  /v1/analyses/constraint:
    post:
      description: "Let `p_ij` be the share of i's strength that is on its tie to j. Constraint is `Σ_j (p_ij + Σ_q p_iq p_qj)²` over i's contacts j. Effective size is `Σ_j (1 − Σ_q p_iq m_jq)`, where `m_jq` is j's tie to q over j's strongest tie; without weights it is the degree less the contacts' mean ties to each other. If directed, a tie's strength is the sum of its two arcs. Both are null for isolates. A two-mode network has no triangles, so both follow from the ties alone. Each tie is read from its end of lower degree, so hubs cost little: O(m^1.5) at worst."
      operationId: constraint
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
                              least_constrained:
                                description: The id of the node of lowest constraint; of equals, the lowest.
                                type:
                                  - string
                                  - "null"
                              mean_constraint:
                                description: The mean constraint of the nodes that have ties.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean_effective_size:
                                description: Their mean effective size.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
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
      summary: Who spans structural holes, with contacts who do not know each other?
      tags:
        - Analyses
  /v1/analyses/current-flow-girvan-newman:
    post:
      description: "As `girvan-newman`, but a tie's score is the absolute current that it carries, summed over a unit current between each pair of nodes in its component: its random-walk betweenness. Each split of a component is a level of the dendrogram, which is cut at the highest modularity (of equals, the fewest communities) or at `communities`. Strengths are conductances, so a strong tie draws more current; within a component they may differ by a factor of 1e9 at most. Directions are ignored. The result is exact, though after a removal only the ties that could have become the highest are scored again. Time is O(m²n log n + mn³) at worst, and memory is 8n² bytes for a component of n nodes."
      operationId: current-flow-girvan-newman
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
      summary: Into which groups does the network fall as the ties that random walks cross most are cut?
      tags:
        - Analyses
  /v1/analyses/degree-correlations:
    post:
      description: "`knn(k)` is the mean degree of a node's neighbours, averaged over the nodes of degree k. A node at the end of a random tie has k other ties, its remaining degree, with probability `q_k = (k+1)P(k+1)/⟨k⟩`. `e_jk` is the share of the 2m oriented ties with remaining degrees j and k at their ends; its rows sum to q. Directions and weights are ignored, isolated nodes take no part, and a two-mode network is refused. Time is O(m). `assortativity` sums this up in one figure, with its error."
      operationId: degree-correlations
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
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              slope:
                                description: The slope of ln knn(k) against ln k, by least squares with each degree weighted by its number of nodes.
                                format: double
                                type:
                                  - number
                                  - "null"
                              slope_sd:
                                description: The standard deviation of that slope, to first order, if the ends of ties paired at random.
                                format: double
                                type:
                                  - number
                                  - "null"
                              uncorrelated_knn:
                                description: ⟨k²⟩/⟨k⟩, at which knn(k) is flat if degrees are not correlated.
                                format: double
                                type:
                                  - number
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
      summary: Whom do well-connected people know?
      tags:
        - Analyses
  /v1/analyses/degree-distribution:
    post:
      description: The share `P(k)` of the nodes that have each degree, and `F(k) = P(K ≥ k)`, beside the Poisson distribution of equal mean that ties placed at random would give. Bins `[2^i, 2^(i+1))` smooth the tail, with density `count/(n·width)`; degree 0 is in no bin. On a directed network the degree is in plus out, and each is also given alone. On a two-mode network each mode is also given alone. With `weighted`, strengths are counted too. O(n + m). To test for a power law, run `tail-fit`.
      operationId: degree-distribution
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
                              dispersion:
                                description: The variance over the mean, which is 1 less the density if ties are placed at random.
                                format: double
                                type:
                                  - number
                                  - "null"
                              groups:
                                additionalProperties: false
                                description: "The same for its groups: their sizes."
                                properties:
                                  dispersion:
                                    description: The variance over the mean, which is 1 less the density if ties are placed at random.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  max_degree:
                                    description: The highest degree.
                                    format: int64
                                    type:
                                      - integer
                                      - "null"
                                  max_strength:
                                    description: The highest strength, if weighted.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_degree:
                                    description: ⟨k⟩.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_square_degree:
                                    description: ⟨k²⟩.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_strength:
                                    description: The mean strength, if weighted.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  nodes:
                                    description: The number of nodes.
                                    format: int64
                                    type: integer
                                  zero_degree:
                                    description: The nodes of degree 0, which no bin holds.
                                    format: int64
                                    type: integer
                                type: object
                              in:
                                additionalProperties: false
                                description: The same figures for incoming arcs, if the network is directed.
                                properties:
                                  dispersion:
                                    description: The variance over the mean, which is 1 less the density if ties are placed at random.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  max_degree:
                                    description: The highest degree.
                                    format: int64
                                    type:
                                      - integer
                                      - "null"
                                  max_strength:
                                    description: The highest strength, if weighted.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_degree:
                                    description: ⟨k⟩.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_square_degree:
                                    description: ⟨k²⟩.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_strength:
                                    description: The mean strength, if weighted.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  nodes:
                                    description: The number of nodes.
                                    format: int64
                                    type: integer
                                  zero_degree:
                                    description: The nodes of degree 0, which no bin holds.
                                    format: int64
                                    type: integer
                                type: object
                              max_degree:
                                description: The highest degree.
                                format: int64
                                type:
                                  - integer
                                  - "null"
                              max_strength:
                                description: The highest strength, if weighted.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean_degree:
                                description: ⟨k⟩.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean_square_degree:
                                description: ⟨k²⟩.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean_strength:
                                description: The mean strength, if weighted.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              members:
                                additionalProperties: false
                                description: "The same for the members of a two-mode network: their numbers of groups."
                                properties:
                                  dispersion:
                                    description: The variance over the mean, which is 1 less the density if ties are placed at random.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  max_degree:
                                    description: The highest degree.
                                    format: int64
                                    type:
                                      - integer
                                      - "null"
                                  max_strength:
                                    description: The highest strength, if weighted.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_degree:
                                    description: ⟨k⟩.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_square_degree:
                                    description: ⟨k²⟩.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_strength:
                                    description: The mean strength, if weighted.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  nodes:
                                    description: The number of nodes.
                                    format: int64
                                    type: integer
                                  zero_degree:
                                    description: The nodes of degree 0, which no bin holds.
                                    format: int64
                                    type: integer
                                type: object
                              nodes:
                                description: The number of nodes.
                                format: int64
                                type: integer
                              out:
                                additionalProperties: false
                                description: The same for outgoing arcs.
                                properties:
                                  dispersion:
                                    description: The variance over the mean, which is 1 less the density if ties are placed at random.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  max_degree:
                                    description: The highest degree.
                                    format: int64
                                    type:
                                      - integer
                                      - "null"
                                  max_strength:
                                    description: The highest strength, if weighted.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_degree:
                                    description: ⟨k⟩.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_square_degree:
                                    description: ⟨k²⟩.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  mean_strength:
                                    description: The mean strength, if weighted.
                                    format: double
                                    type:
                                      - number
                                      - "null"
                                  nodes:
                                    description: The number of nodes.
                                    format: int64
                                    type: integer
                                  zero_degree:
                                    description: The nodes of degree 0, which no bin holds.
                                    format: int64
                                    type: integer
                                type: object
                              zero_degree:
                                description: The nodes of degree 0, which no bin holds.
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
      summary: How unequal are people's numbers of ties?
      tags:
        - Featured analyses
  /v1/analyses/distances:
    post:
      description: "The length `d` of the shortest path between each pair of nodes. The mean, the median and the diameter are over the pairs that a path joins, and null if there are none. Efficiency is the mean of `1/d` over all pairs, with 0 for those that no path joins. On a directed network pairs are ordered and paths follow the arcs. Paths are counted in hops unless `weighted` is true: then a tie's length is the reciprocal of its strength, and must lie between 1e-120 and 1e120. In a two-mode network members and groups are all nodes, so two members of a group are two hops apart. Time is O(nm), or O(m) for each of `samples` random nodes; the standard errors allow for drawing without replacement."
      operationId: distances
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
                              components:
                                description: The number of components, ignoring direction.
                                format: int64
                                type: integer
                              diameter:
                                description: The greatest distance between such a pair. From samples it is a lower bound.
                                format: double
                                type:
                                  - number
                                  - "null"
                              efficiency:
                                description: The mean of 1/distance over all pairs, taken as 0 where there is no path.
                                format: double
                                type:
                                  - number
                                  - "null"
                              efficiency_error:
                                description: With samples, its standard error.
                                format: double
                                type:
                                  - number
                                  - "null"
                              exact:
                                description: Whether every node was a source.
                                type: boolean
                              mean_distance:
                                description: The mean distance over the pairs that a path joins.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean_distance_error:
                                description: With samples, its standard error.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: What the figures mean, in a sentence.
                                type: string
                              median_distance:
                                description: The least distance in the histogram within which half of those pairs lie.
                                format: double
                                type:
                                  - number
                                  - "null"
                              reachable_share:
                                description: The share of all pairs that a path joins.
                                format: double
                                type:
                                  - number
                                  - "null"
                              reachable_share_error:
                                description: With samples, its standard error.
                                format: double
                                type:
                                  - number
                                  - "null"
                              sources:
                                description: The number of nodes that paths were followed from.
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
      summary: How many steps apart are people?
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
  /v1/analyses/eigenvector:
    post:
      description: The solution of `λx = Aᵀx` with the largest λ, scaled to a largest entry of 1, where A holds the strengths and a node scores by its incoming arcs. Nodes that the component of largest λ does not reach score exactly 0. If several components share that λ, each has the part that it has in a vector of ones, except that one which leads to another scores 0. A network with no cycle, or no tie, has null scores. A directed network also gets `hub` and `authority` scores, the leading eigenvectors of `AAᵀ` and `AᵀA`, which an acyclic one has too. It uses the methods of Lanczos and Arnoldi, which converge on two-mode and periodic networks, in some tens of O(m) steps; long, thin networks are solved by elimination.
      operationId: eigenvector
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
                              eigenvalue:
                                description: The largest eigenvalue of the adjacency matrix.
                                format: double
                                type: number
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              singular_value:
                                description: If directed, the largest singular value, whose vectors are the hub and authority scores.
                                format: double
                                type:
                                  - number
                                  - "null"
                              top:
                                description: The id of the node of highest score; of equals, the lowest.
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
      summary: Who is well connected to the well connected?
      tags:
        - Analyses
  /v1/analyses/epidemic:
    post:
      description: In each step, a susceptible node with j ill neighbours falls ill with probability `1 − (1−β)^j`; then those ill at the start of the step recover with probability γ. If directed, infection follows the arcs, and if `weighted`, j is the summed strength. The threshold is `⟨k⟩/(⟨k²⟩ − ⟨k⟩)`, or `⟨k⟩/⟨k_in k_out⟩` if directed. A step takes time only for the cases and their transmissions.
      operationId: epidemic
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
                beta:
                  default: 0.1
                  description: The chance, in a step, that a case infects a neighbour.
                  format: double
                  maximum: 1
                  minimum: 0
                  type: number
                cases:
                  description: The number of random first cases, if there are no sources. The default is 1.
                  format: int64
                  minimum: 1
                  type: integer
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                gamma:
                  default: 0.2
                  description: The chance, in a step, that a case recovers.
                  format: double
                  maximum: 1
                  minimum: 0
                  type: number
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                model:
                  default: sir
                  description: Whether the recovered are immune (sir) or susceptible again (sis).
                  enum:
                    - sir
                    - sis
                  type: string
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                runs:
                  default: 100
                  description: How many outbreaks to simulate.
                  format: int64
                  maximum: 1000000
                  minimum: 1
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                sources:
                  description: The ids of the first cases. Leave it out for random ones.
                  items:
                    type: string
                  maxItems: 1000000
                  type:
                    - array
                    - "null"
                steps:
                  default: 1000
                  description: The most steps that an outbreak is followed for.
                  format: int64
                  maximum: 1000000
                  minimum: 1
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
                              extinct:
                                description: The share of the runs with no case left at the end.
                                format: double
                                type: number
                              largest_share:
                                description: The same, as a share of the nodes.
                                format: double
                                type: number
                              largest_size:
                                description: The size of the largest outbreak.
                                format: int64
                                type: integer
                              mean_size:
                                description: The mean number of nodes that were ever ill, first cases included.
                                format: double
                                type: number
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              peak:
                                description: The mean of each run's most cases at once.
                                format: double
                                type: number
                              peak_step:
                                description: The mean step at which that came.
                                format: double
                                type: number
                              prevalence:
                                description: In SIS, the mean share of the nodes that are ill in the second half of the steps, runs that died out included.
                                format: double
                                type:
                                  - number
                                  - "null"
                              prevalence_error:
                                description: The standard error of that mean.
                                format: double
                                type:
                                  - number
                                  - "null"
                              size_error:
                                description: The standard error of that mean.
                                format: double
                                type:
                                  - number
                                  - "null"
                              threshold:
                                description: The transmissibility above which SIR spreads widely in a random network of these degrees, with no weights and nobody immune.
                                format: double
                                type:
                                  - number
                                  - "null"
                              transmissibility:
                                description: "The chance that a case ever transmits along a tie of strength 1: β/(1 − (1−β)(1−γ))."
                                format: double
                                type: number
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
      summary: How far and how fast would a disease or a rumour spread?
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
  /v1/analyses/greedy-modularity:
    post:
      description: Starts from single nodes, and merges the two tied clusters of greatest `ΔQ = W_ij/W − γ·S_i·S_j/2W²` until each component is one cluster. `W_ij` is the weight between them, `S` their strengths, `W` the total weight and `γ` the resolution. Of equal pairs, that which has the tie with the lowest ends goes first. The dendrogram is cut at the highest modularity (of equals, the fewest communities) or at `communities`. Weights are used if there are any, and directions are not. Every community is connected. A merge takes time in proportion to the clusters' neighbours, so the whole is O(mn) at worst, and far less where communities are plain. It favours large communities, and `leiden` nearly always finds a higher Q.
      operationId: greedy-modularity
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
      summary: Which communities form if the two groups that gain most by it are always merged?
      tags:
        - Analyses
  /v1/analyses/group-mixing:
    post:
      description: "The E-I index, `(external − internal)/(external + internal)`, of each group and of the whole network, against `samples` shuffles, since small groups look open by chance. An ordinary network is judged against shuffled `labels`. A projection is judged against shuffled `memberships`, because its ties come in cliques and not one by one. With `weighted`, strengths are summed, and judged against shuffled `weights` on the same ties: that asks whether the strong ties stay within groups more than the weak ones do. The ties expected between two groups go by their sizes under `labels` and `random`, by their ties under `weights`, and otherwise by the product of their summed degrees. A node's participation is `1 − Σ (k_g/k)²`, where `k_g` of its ties reach group g. On a directed network arcs are counted and pairs of groups are ordered, but the figures for nodes ignore direction. Nodes in no group are left out. Time is O(m) for each sample."
      operationId: group-mixing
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
                  description: A node attribute or a community job that divides the nodes.
                  type: string
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                "null":
                  description: "What chance is: shuffled labels, weights or memberships, or random networks of the same degrees or size. The default is memberships for a projection, else weights if weighted, else labels."
                  enum:
                    - labels
                    - weights
                    - memberships
                    - degrees
                    - random
                  type: string
                samples:
                  default: 100
                  description: The number of shuffles.
                  format: int64
                  maximum: 100000
                  minimum: 2
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                tries:
                  default: 20
                  description: Swaps tried for each tie, or membership, in making one random network.
                  format: int64
                  maximum: 10000
                  minimum: 1
                  type: integer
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
                              ei_index:
                                description: "(external − internal)/(external + internal): −1 if no tie crosses, and 1 if all do."
                                format: double
                                type:
                                  - number
                                  - "null"
                              external:
                                description: The ties between groups, or their strength.
                                format: double
                                type: number
                              groups:
                                description: The number of groups.
                                format: int64
                                type: integer
                              internal:
                                description: The ties within groups, or their strength if weighted.
                                format: double
                                type: number
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              "null":
                                description: The null model that was used.
                                type: string
                              null_mean:
                                description: The mean index under it.
                                format: double
                                type:
                                  - number
                                  - "null"
                              null_sd:
                                description: The standard deviation of the index under it.
                                format: double
                                type:
                                  - number
                                  - "null"
                              p:
                                description: The chance of an index at least as far out, on its side of the mean.
                                format: double
                                type:
                                  - number
                                  - "null"
                              top_bridge:
                                description: The id of the node with the most ties, or strength, outside its group; of equals, the lowest.
                                type:
                                  - string
                                  - "null"
                              z:
                                description: How many of those the index lies above the mean. Silos make it negative.
                                format: double
                                type:
                                  - number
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
      summary: Where are the silos, and who bridges them?
      tags:
        - Featured analyses
  /v1/analyses/group-model-assortativity:
    post:
      description: People join groups at random, and co-members are tied with probability p. With raw moments μ of groups per person and ν of group size, `a = (ν2−ν1)/ν1`, `b = (ν3−3ν2+2ν1)/(ν2−ν1)`, `c = (ν4−6ν3+11ν2−6ν1)/(ν2−ν1)`, `u = (μ2−μ1)/μ1` and `v = (μ3−3μ2+2μ1)/μ1`, the model gives `r = p(c + b − b²) / [b + au + p(c − b² + abu + a²(v − u²))]`, `⟨k⟩ = p·μ1·a` and `T = pb/(b + au)`. So r is never negative, and is 0 for equal groups. A two-mode network is projected onto its members; there and in a projection p = 1. With `memberships`, p is the tied share of the pairs who share a group. With `groups`, `p = m/Σ s(s−1)/2`, at most 1, and nodes in no group are left out. Weights and directions are not used. Time is O(m) with `groups`, and otherwise that of the projection.
      operationId: group-model-assortativity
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
                  description: A node attribute or a community job that divides the nodes. A two-mode network or a projection needs none.
                  type: string
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                memberships:
                  description: In place of groups, a two-mode network whose members are matched to the nodes by id.
                  type: string
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                within:
                  description: With groups, estimate p from the ties within them only. The paper counts all ties.
                  type: boolean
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
                              error:
                                description: Its jackknife error.
                                format: double
                                type:
                                  - number
                                  - "null"
                              groups:
                                description: The number of groups.
                                format: int64
                                type: integer
                              mean_degree:
                                description: The network's.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              observed:
                                description: The network's degree assortativity.
                                format: double
                                type:
                                  - number
                                  - "null"
                              p:
                                description: The chance that two who share a group are tied.
                                format: double
                                type:
                                  - number
                                  - "null"
                              people:
                                description: The number of people.
                                format: int64
                                type: integer
                              predicted:
                                description: The degree assortativity that the groups alone would give.
                                format: double
                                type:
                                  - number
                                  - "null"
                              predicted_mean_degree:
                                description: The model's mean degree.
                                format: double
                                type:
                                  - number
                                  - "null"
                              predicted_transitivity:
                                description: The model's transitivity.
                                format: double
                                type:
                                  - number
                                  - "null"
                              ratio:
                                description: Predicted over observed.
                                format: double
                                type:
                                  - number
                                  - "null"
                              repeated_share:
                                description: Of the pairs who share a group, the share who share several. The theory takes it to be small.
                                format: double
                                type:
                                  - number
                                  - "null"
                              within_two_errors:
                                description: Whether the prediction lies within two errors of what is observed.
                                type:
                                  - boolean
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
      summary: Do the well connected stick together by choice, or only because groups differ in size?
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
  /v1/analyses/hierarchical-clustering:
    post:
      description: Merges the two closest clusters until each component is one, and cuts the dendrogram at the highest modularity (of equals, the fewest communities) or at `communities`. `correlation` is 1 − Pearson's r of two whole rows of the adjacency matrix A. `euclidean` is √Σ(A_ik − A_jk)² over k ≠ i, j, and mostly sorts by degree where degrees vary. `zhou` is √Σ(H_ik − H_jk)²/(n − 2) over k ≠ i, j in a component of n nodes, H_ik being the mean number of steps of a random walk from i to k; Zhou splits at thresholds of it instead. A holds strengths, which for `zhou` may differ by a factor of 1e9 at most within a component. Directions are ignored. Distances within a relative 1e-9 are equal, and then the clusters with the lowest members go first. Nodes can be alike without being tied, so a community need not be connected. A component takes 4n² bytes and typically O(n²) time; with `zhou`, 12n² bytes and O(n³).
      operationId: hierarchical-clustering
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
                distance:
                  default: correlation
                  description: "How unlike two nodes are: by the correlation of their ties, the Euclidean distance between their ties, or Zhou's random-walk index."
                  enum:
                    - correlation
                    - euclidean
                    - zhou
                  type: string
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                linkage:
                  default: average
                  description: "The distance between two clusters: the least, the greatest or the mean of those between their members."
                  enum:
                    - single
                    - complete
                    - average
                  type: string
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
      summary: Who has similar ties?
      tags:
        - Analyses
  /v1/analyses/ising-min-cut:
    post:
      description: With opposite infinite fields at two poles, the ground states of a ferromagnet on the network are the minimum cuts between them. These come from a maximum flow, by Dinic's method, with strengths as capacities; directions are ignored. A pole's side is the nodes that stay with it in every minimum cut. The rest are marginal, as are components that hold neither pole. The communities are the two sides and each connected piece of the marginal nodes. Without `poles` it tries each pair of the 10 nodes of highest degree in the largest component, and keeps the first with the greatest product of the sides' sizes; that rule is ours. In a well-knit network the cheapest cut often just strips one pole of its ties. Time is O(n²m) for a pair at worst, and usually a few passes over the ties.
      operationId: ising-min-cut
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
                poles:
                  description: The ids of two nodes on opposite sides. If they are left out, the method chooses its own.
                  items:
                    type: string
                  maxItems: 2
                  minItems: 2
                  type:
                    - array
                    - "null"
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
                              cut:
                                description: The least total strength of ties whose loss parts the poles.
                                format: double
                                type: number
                              first_side:
                                description: Nodes that every minimum cut leaves with the first pole.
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
                              marginal:
                                description: Nodes that could take either side.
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
                              poles:
                                description: The ids of the two poles.
                                items:
                                  type: string
                                type:
                                  - array
                                  - "null"
                              second_side:
                                description: Nodes that every minimum cut leaves with the second pole.
                                format: int64
                                type: integer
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
      summary: Which ties break, and who goes with whom, if two people fall out?
      tags:
        - Analyses
  /v1/analyses/k-core:
    post:
      description: The k-core is what remains when nodes of degree below k are removed until none is left; it need not be connected. A node's `core` is the largest k whose core holds it, and is 0 for an isolate. With `directed`, only incoming or only outgoing arcs count. O(m).
      operationId: k-core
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
                mode:
                  description: If directed is true, which arcs count towards a node's degree. The default is in.
                  enum:
                    - in
                    - out
                  type: string
                network:
                  description: The network's id or name.
                  examples:
                    - karate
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
                              degeneracy:
                                description: The highest core number.
                                format: int64
                                type: integer
                              innermost:
                                description: The number of nodes that have it.
                                format: int64
                                type: integer
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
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
      summary: Who is in the tightly knit core, and who is on the periphery?
      tags:
        - Analyses
  /v1/analyses/katz:
    post:
      description: "The solution of `x = αAᵀx + 1`, not normalised, where A holds the strengths: each walk that ends at a node adds `α^length` to its score. An α of 1/λ or more is refused, since the sum is then infinite. An acyclic network has λ = 0 and allows any α; its default is 0.85 over the largest in-strength. Unlike `eigenvector`, it scores every component, and acyclic networks too. It takes some tens of O(m) steps."
      operationId: katz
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
                alpha:
                  description: What each further step of a walk is multiplied by. It must be below 1/λ, λ being the largest eigenvalue; the default is 0.85/λ.
                  format: double
                  minimum: 0
                  type:
                    - number
                    - "null"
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
                              alpha:
                                description: The alpha that was used.
                                format: double
                                type: number
                              eigenvalue:
                                description: λ, the largest eigenvalue of the adjacency matrix.
                                format: double
                                type: number
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              top:
                                description: The id of the node of highest score; of equals, the lowest.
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
      summary: Who is reached by the most walks, short ones counting for more?
      tags:
        - Analyses
  /v1/analyses/l-shell:
    post:
      description: Shell l is the nodes at distance l from `node`, and `K_l` counts the ties from it to shell l + 1, with `K_−1 = 1`. The community is shells 0 to l, for the first l at which `K_l/K_(l−1) < α` or `K_l = 0`. Weights and directions are ignored. A start on the border between groups spills into both, and one with fewer than α ties stays alone. Time is O(n) plus the members' ties.
      operationId: l-shell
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
                alpha:
                  default: 1.2
                  description: Stop when the ties leading outwards grow by less than this factor. Higher values give smaller communities, and 0 the whole component.
                  format: double
                  minimum: 0
                  type: number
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
                node:
                  description: The id of the node whose community is wanted.
                  examples:
                    - "1"
                  type: string
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
              required:
                - network
                - node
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
                              depth:
                                description: The distance of the community's last shell.
                                format: int64
                                type: integer
                              external_ties:
                                description: Ties that leave the community.
                                format: int64
                                type: integer
                              size:
                                description: Nodes in the community, with the one it starts from.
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
      summary: What is this person's own community?
      tags:
        - Analyses
  /v1/analyses/label-propagation:
    post:
      description: |-
        Every node starts with its own label. In random order, each takes the label that has most weight among its neighbours, until none changes. It draws among equals, but keeps its own label if that is one of them, and it is visited again only when a neighbour takes a label other than its own. Labels are then split into connected pieces, so components never share a community and isolates stay alone. Weights are used if there are any, and directions are not. Time is about proportional to n + m.

        It is fast and rough: modularity is not maximised, seeds can differ widely, and where communities are faint one label may take over.
      operationId: label-propagation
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
      summary: Which groups form if everyone sides with most of their neighbours?
      tags:
        - Analyses
  /v1/analyses/leiden:
    post:
      description: |-
        Maximises modularity, and is the method to try first. A pass moves each node to the community of highest gain `w(i,c) − γ·k_i·S_c/2W`, where `w(i,c)` is its weight to community c, `k` and `S` are strengths, `W` is the total weight and `γ` the resolution. It then builds well-connected parts within each community, drawn in proportion to `exp(gain/θ)` with θ a hundredth of the mean weight, collapses them, and moves those in turn.

        It departs from the paper in combining restarts, which on all but small networks are of one pass each: nodes that all of them keep together are collapsed and searched again, for as long as that helps. Passes are then repeated on the best division until one raises Q by less than 0.0001. `restarts=1` gives a single search.

        Weights are used if there are any, and directions are not. Every community is connected, so components never share one and isolates stay alone. Time is about proportional to restarts × (n + m).
      operationId: leiden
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
      summary: Which communities does the network have?
      tags:
        - Featured analyses
  /v1/analyses/link-length-distribution:
    post:
      description: "A tie's length is Euclidean, or along a great circle of radius 6371 km. Each bin `[2^i, 2^(i+1))`, and one for length 0, has its ties, its pairs of nodes, and their ratio: the chance of a tie at that distance. The slope is that of the chance against the bins' geometric centres on logarithmic axes, by least squares with each bin weighted by its counts. Nodes without coordinates are counted and skipped. Pairs are ordered on a directed network, and run from member to group on a two-mode one. Weights are not used. If the edges are dated, the ties of each window are also measured, against the same pairs. Time is O(m), and O(n²) or O(`samples`) for the pairs."
      operationId: link-length-distribution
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
                every:
                  description: The windows in which dated edges are also measured. The default is year.
                  enum:
                    - day
                    - week
                    - month
                    - year
                  type: string
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                latitude:
                  description: The node attribute of latitudes in degrees. One called latitude or lat is found unasked.
                  type: string
                longitude:
                  description: "That of longitudes: longitude, lon, long or lng."
                  type: string
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                samples:
                  description: Estimate the pairs of nodes at each distance from this many random ones, unless there are no more. Past 20,000 nodes the default is a million.
                  format: int64
                  maximum: 1000000000000
                  minimum: 100
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                time:
                  description: The edge attribute that dates the edges. The only such one is found unasked.
                  type: string
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                x:
                  description: In their place, the node attribute of positions across a plane. One called x is found unasked.
                  type: string
                "y":
                  description: "That of positions up the plane: y."
                  type: string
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
                                description: Whether every pair of nodes was counted.
                                type: boolean
                              max_length:
                                description: The greatest length.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean_length:
                                description: The mean length of a tie.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              skipped_nodes:
                                description: The nodes that lack a coordinate.
                                format: int64
                                type: integer
                              skipped_ties:
                                description: The ties that have such an end.
                                format: int64
                                type: integer
                              slope:
                                description: The slope of the chance of a tie against distance, on logarithmic axes. It is 0 if distance does not matter.
                                format: double
                                type:
                                  - number
                                  - "null"
                              slope_error:
                                description: Its standard error.
                                format: double
                                type:
                                  - number
                                  - "null"
                              ties:
                                description: The ties that were measured.
                                format: int64
                                type: integer
                              unit:
                                description: "The unit of length: km on the Earth, and otherwise that of the coordinates."
                                type: string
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
      summary: Does distance matter to who is tied?
      tags:
        - Analyses
  /v1/analyses/link-prediction:
    post:
      description: "Scores each untied pair by its common neighbours q: their number, that number over the size of the pair's joint neighbourhood (Jaccard), `Σ 1/ln k_q` (Adamic-Adar) or `Σ 1/k_q` (resource allocation). Pairs with no common neighbour are left out, and of equal scores the lowest ids come first. The answer is exact, though only the best pairs are held, and a hub is not read when it could not lift a pair among them. Time is O(Σk²) at worst, and usually far less."
      operationId: link-prediction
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
                method:
                  default: adamic-adar
                  description: How a pair is scored.
                  enum:
                    - adamic-adar
                    - common-neighbours
                    - jaccard
                    - resource-allocation
                  type: string
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                nodes:
                  description: The ids of the nodes to suggest ties for. Leave it out for the best of the whole network.
                  items:
                    type: string
                  maxItems: 1000000
                  type:
                    - array
                    - "null"
                top:
                  default: 100
                  description: "How many absent ties to give: in all, or for each of nodes."
                  format: int64
                  maximum: 1000000
                  minimum: 1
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
                              links:
                                description: The number of absent ties given.
                                format: int64
                                type: integer
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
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
      summary: Who is not yet tied, but probably will be?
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
  /v1/analyses/null-clustering:
    post:
      description: "`C_null = (⟨k²⟩ − ⟨k⟩)² / (n⟨k⟩³)` is the transitivity of a random graph with the same degrees, parallel edges allowed. `C_single = Σ q_j q_k (1 − exp(−jk/2m))`, over remaining degrees j and k, counts each pair once. When `kmax² > 2m` both can be far too high, so the null is then also measured on `samples` rewired networks, as in `rewiring-null`, and the ratio is taken from those. It is also measured for any `null` but `degrees`, so a projection is judged against shuffled memberships. Directions and weights are ignored, and a two-mode network is refused."
      operationId: null-clustering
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
                "null":
                  description: "What the random networks keep: every node's degree; or, in a projection, each member's number of groups and each group's size; or only the numbers of nodes and ties. A projection's default is memberships."
                  enum:
                    - degrees
                    - memberships
                    - random
                  type: string
                samples:
                  default: 10
                  description: The number of random networks, if any are needed.
                  format: int64
                  maximum: 1000000
                  minimum: 2
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                tries:
                  default: 20
                  description: Swaps tried for each tie, or membership, in making one random network.
                  format: int64
                  maximum: 10000
                  minimum: 1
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
                              expected:
                                description: "C_null: the transitivity that the degrees alone would give. It counts parallel edges, and can exceed 1."
                                format: double
                                type:
                                  - number
                                  - "null"
                              expected_ratio:
                                description: Observed over expected.
                                format: double
                                type:
                                  - number
                                  - "null"
                              expected_sd:
                                description: Its standard deviation, taking the number of triangles as Poisson.
                                format: double
                                type:
                                  - number
                                  - "null"
                              expected_single:
                                description: "C_single: the expected transitivity, counting each pair of nodes once."
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              "null":
                                description: The null model that ratio is taken from.
                                type: string
                              observed:
                                description: The network's transitivity.
                                format: double
                                type:
                                  - number
                                  - "null"
                              ratio:
                                description: Observed over rewired if that was measured, and otherwise over expected.
                                format: double
                                type:
                                  - number
                                  - "null"
                              rewired:
                                description: Their mean transitivity.
                                format: double
                                type:
                                  - number
                                  - "null"
                              rewired_sd:
                                description: Its standard deviation among them.
                                format: double
                                type:
                                  - number
                                  - "null"
                              samples:
                                description: "The number of random networks that were measured: 0 where the formula holds."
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
      summary: How much of the clustering do the degrees alone explain?
      tags:
        - Featured analyses
  /v1/analyses/pagerank:
    post:
      description: The share of its time that a walker spends at each node, if with probability `damping` it follows a tie, chosen by strength, and otherwise jumps to a node chosen uniformly from `sources`, or from all. From a sink it always jumps. The scores sum to 1, and their errors to under 1e-10 (1e-9 if `damping` is above 0.999). Disconnected and two-mode networks need no special rule. It is solved as a linear system, in some tens of O(m) steps.
      operationId: pagerank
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
                damping:
                  default: 0.85
                  description: The chance that the walker follows a tie rather than jumps.
                  format: double
                  maximum: 0.9999
                  minimum: 0
                  type: number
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
                sources:
                  description: The ids of the nodes that jumps land on, for personalised PageRank. Leave it out for all nodes.
                  items:
                    type: string
                  maxItems: 1000000
                  type:
                    - array
                    - "null"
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
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              sinks:
                                description: Nodes with no tie to follow, from which the walker always jumps.
                                format: int64
                                type: integer
                              top:
                                description: The id of the node of highest score; of equals, the lowest.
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
      summary: Who is important, by the ties that they get from important others?
      tags:
        - Featured analyses
  /v1/analyses/partition-comparison:
    post:
      description: Counts the nodes that each group of one division shares with each of the other. From that table, `NMI = 2I/(H₁ + H₂)`, where `I` is the mutual information and `H` a division's entropy; `AMI = (I − E[I])/((H₁ + H₂)/2 − E[I])`, the mean being over random divisions with the same sizes; ARI is the number of pairs that both keep together, adjusted for chance in the same way; and the fraction correct is the share of nodes in the best one-to-one matching of groups. All four are symmetric, and 1 for equal divisions. Ties play no part. Nodes that lack a group in either division are left out, and counted. Time is about linear in n, plus that of the matching.
      operationId: partition-comparison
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
                  description: "The division to judge: a node attribute, or a community job."
                  type: string
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                truth:
                  description: "The division to compare it with: a node attribute, or a community job."
                  type: string
                weighted:
                  description: Whether to use the ties' weights. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
              required:
                - network
                - groups
                - truth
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
                                description: NMI adjusted to be 0 by chance. Prefer it when groups are many.
                                format: double
                                type:
                                  - number
                                  - "null"
                              ari:
                                description: The adjusted Rand index, which is 0 by chance.
                                format: double
                                type:
                                  - number
                                  - "null"
                              compared:
                                description: Nodes that have a group in both divisions.
                                format: int64
                                type: integer
                              found_groups:
                                description: The groups of the judged division that hold a compared node.
                                format: int64
                                type: integer
                              fraction_correct:
                                description: The share of nodes placed rightly by the best one-to-one matching of the two divisions' groups.
                                format: double
                                type:
                                  - number
                                  - "null"
                              nmi:
                                description: Normalised mutual information, 2I/(H₁ + H₂).
                                format: double
                                type:
                                  - number
                                  - "null"
                              truth_groups:
                                description: The groups of the truth that hold a compared node.
                                format: int64
                                type: integer
                              unlabelled:
                                description: Nodes that lack a group in either division, which are left out.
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
      summary: How closely do two divisions of the same people agree?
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
  /v1/analyses/radicchi:
    post:
      description: "Removes the tie of lowest clustering coefficient, (triangles + 1)/(min(k_u, k_v) − 1), scores the ties at its ends again, and repeats until none is left. A tie to a node of degree 1 scores infinity, shown as null, and goes last. Of equal scores, the tie with the lowest ends goes first. Each split of a component is a level of the dendrogram, which is cut at the highest modularity (of equals, the fewest communities) or at `communities`. The paper instead keeps only splits into strong or weak communities; here the communities table flags them: `strong` if every member has more ties within than without, and `weak` if that is true of their totals. Weights and directions are ignored. It does poorly where triangles are rare. Time is O(Σk² log m) at worst."
      operationId: radicchi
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
      summary: Into which groups does the network fall as the ties with fewest mutual friends are cut?
      tags:
        - Analyses
  /v1/analyses/railway-analysis:
    post:
      description: Takes a two-mode network whose members are stations and whose groups are trains, and links the stations that share a train, so that distance is the number of trains boarded. It gives the `distances`, `clustering`, `degree-correlations`, `assortativity` and degrees of that projection. For scaling, it projects random sets of trains of evenly spaced `sizes`, takes the stations N and mean distance D of the largest component of each, and fits `D = A + B ln N` by least squares, given three distinct N. Weights, directions and the order of stops are not used. Time is O(nm) for each set, in the projection's n and m.
      operationId: railway-analysis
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
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                sizes:
                  default: 25
                  description: The number of random sets of trains, of evenly spaced sizes, that show how distance grows. 0 leaves that out.
                  format: int64
                  maximum: 1000
                  minimum: 0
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
                              assortativity:
                                description: The correlation of the degrees at the two ends of a link.
                                format: double
                                type:
                                  - number
                                  - "null"
                              assortativity_error:
                                description: Its jackknife error.
                                format: double
                                type:
                                  - number
                                  - "null"
                              average_clustering:
                                description: The mean local clustering, with stations of degree below 2 as 0.
                                format: double
                                type:
                                  - number
                                  - "null"
                              degree_slope:
                                description: The least-squares slope of ln F(k) against k, over the degrees that occur.
                                format: double
                                type:
                                  - number
                                  - "null"
                              diameter:
                                description: The most trains that such a trip needs.
                                format: double
                                type:
                                  - number
                                  - "null"
                              links:
                                description: The pairs of stations that one train joins.
                                format: int64
                                type: integer
                              mean_distance:
                                description: The mean number of trains boarded, over the trips that can be made.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              random_clustering:
                                description: That of a random network of the same size, ⟨k⟩/(n−1).
                                format: double
                                type:
                                  - number
                                  - "null"
                              reachable_share:
                                description: The share of the trips that can be made.
                                format: double
                                type:
                                  - number
                                  - "null"
                              scaling_a:
                                description: A in the fit D = A + B ln N of mean distance to the number of stations.
                                format: double
                                type:
                                  - number
                                  - "null"
                              scaling_b:
                                description: B in that fit.
                                format: double
                                type:
                                  - number
                                  - "null"
                              stations:
                                description: The number of stations, which are the members.
                                format: int64
                                type: integer
                              trains:
                                description: The number of trains, which are the groups.
                                format: int64
                                type: integer
                              transitivity:
                                description: The share of the paths of two links that are closed.
                                format: double
                                type:
                                  - number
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
      summary: How many trains, buses or flights does a trip need?
      tags:
        - Analyses
  /v1/analyses/rewiring-null:
    post:
      description: "Each sample starts from the network and makes `tries` tries per tie: two random ties ab and cd become ad and cb, unless that makes a loop or a repeat. A refused try counts, so that every graph with these degrees is equally likely. Arcs swap their targets, and cycles of three arcs are also reversed, without which some graphs are never reached. Two-mode ties swap their groups. A projection is by default judged against `memberships`: they are swapped, and projected again. The statistics are, on one mode, transitivity and average_clustering, which ignore directions; assortativity; reciprocity, if directed; and with `weighted`, Barrat's weighted_clustering, for which the samples carry the observed weights, shuffled. `p = (1 + samples at least as extreme)/(1 + samples)`, on the side of the mean where the observed value lies. Time is O(`samples` × `tries` × m)."
      operationId: rewiring-null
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
                "null":
                  description: "What the random networks keep: every node's degree; or, in a projection, each member's number of groups and each group's size; or only the numbers of nodes and ties. A projection's default is memberships."
                  enum:
                    - degrees
                    - memberships
                    - random
                  type: string
                samples:
                  default: 100
                  description: The number of random networks.
                  format: int64
                  maximum: 1000000
                  minimum: 1
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                tries:
                  default: 20
                  description: Swaps tried for each tie, or membership, in making one random network.
                  format: int64
                  maximum: 10000
                  minimum: 1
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
                              assortativity_z:
                                description: The same for the degree assortativity.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              "null":
                                description: The null model that was used.
                                type: string
                              samples:
                                description: The number of random networks.
                                format: int64
                                type: integer
                              transitivity_z:
                                description: By how many standard deviations the transitivity lies above its mean in them.
                                format: double
                                type:
                                  - number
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
      summary: Are the clustering and assortativity surprising, given the degrees?
      tags:
        - Featured analyses
  /v1/analyses/robustness:
    post:
      description: Removes every node in turn, by highest degree or betweenness (of equals, the lowest id) or at random. `S_i` is the size of the largest (weak) component after i removals, and `R = ΣS_i/n²` over i = 1 … n. Random orders are always run too, for comparison. An order takes O(m), by putting the nodes back in reverse; betweenness takes O(nm) more, and with `recompute` up to n times that.
      operationId: robustness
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
                recompute:
                  default: true
                  description: Rank the nodes afresh after each removal, rather than once.
                  type: boolean
                runs:
                  default: 20
                  description: How many random orders to average.
                  format: int64
                  maximum: 1000000
                  minimum: 1
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                strategy:
                  default: degree
                  description: Which nodes are removed first.
                  enum:
                    - degree
                    - betweenness
                    - random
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
                              halved_after:
                                description: The removals after which the largest component is at most half of what it was.
                                format: int64
                                type:
                                  - integer
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              random_error:
                                description: The standard error of that mean.
                                format: double
                                type:
                                  - number
                                  - "null"
                              random_robustness:
                                description: The mean R of random orders.
                                format: double
                                type:
                                  - number
                                  - "null"
                              robustness:
                                description: "R: near 0 if the network shatters at once, and just under 0.5 if it never splits."
                                format: double
                                type:
                                  - number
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
      summary: How soon does the network fall apart when nodes fail or are attacked?
      tags:
        - Analyses
  /v1/analyses/sampled-girvan-newman:
    post:
      description: As `girvan-newman`, but betweenness is estimated from `sources` random nodes of the component, drawn afresh for each removal and scaled by size/sources. A component with no more nodes than that is scored exactly. Each split of a component is a level of the dendrogram, which is cut at the highest modularity (of equals, the fewest communities) or at `communities`. With weights, a tie's score is its betweenness by hops divided by its strength. Directions are ignored. A small sample overrates the ties at its own sources, so raise `sources` where communities are faint. Of several `restarts`, the one whose cut has the highest modularity is reported, and a node's stability is how often the runs put it with the rest of its community. The paper instead samples until a threshold is passed, and merges its runs' communities. Time is O(m² × sources × restarts).
      operationId: sampled-girvan-newman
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
                restarts:
                  default: 1
                  description: The number of independent runs. That of highest modularity is reported, and two or more give each node's stability.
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
                sources:
                  default: 20
                  description: The number of random nodes of a component from which betweenness is estimated, for each removal.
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
      summary: Into which groups does the network fall as the ties that seem to bridge it are cut?
      tags:
        - Analyses
  /v1/analyses/size-scaling:
    post:
      description: "Among n degrees drawn from a distribution with `F(k) = P(K ≥ k)`, `P(kmax ≤ k) = (1 − F(k+1))^n`. Its median is given, and the usual rule: the largest k with `n·F(k) ≥ 1`. For a power law `kmax` grows as `n^(1/(α−1))`. Chance clustering changes as `n^((7−3α)/(α−1))` for 2 < α < 3, and so grows if α < 7/3; it falls as `1/n` from α = 3, and has no such law for α ≤ 2. With a `network`, F is that of its undirected, unweighted degrees below `kmin`, and the power law of `tail-fit` from there."
      operationId: size-scaling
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
                alpha:
                  description: The exponent of the degrees' power law; 2.5 if there is no network.
                  format: double
                  maximum: 10
                  minimum: 1.01
                  type: number
                kmin:
                  description: Where the power law starts. The default is 1, or what fits the network best.
                  format: int64
                  maximum: 2000000000
                  minimum: 1
                  type: integer
                network:
                  description: A network whose degrees to extrapolate, in place of alpha.
                  type: string
                sizes:
                  description: The numbers of nodes to give figures for, each up to 10^15. The default is 100, 1000, … 10^9, and the network's own.
                  items:
                    format: int64
                    type: integer
                  maxItems: 1000
                  type:
                    - array
                    - "null"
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
                              alpha:
                                description: The exponent, as given or fitted.
                                format: double
                                type: number
                              clustering_exponent:
                                description: The clustering that the degrees alone give changes as n to this power.
                                format: double
                                type:
                                  - number
                                  - "null"
                              error:
                                description: Its standard error, if it was fitted.
                                format: double
                                type:
                                  - number
                                  - "null"
                              hub_exponent:
                                description: The highest degree grows as n to this power, 1/(α−1).
                                format: double
                                type: number
                              kmin:
                                description: Where the power law starts.
                                format: int64
                                type: integer
                              max_degree:
                                description: The network's own highest degree, to set beside the row for its size.
                                format: int64
                                type:
                                  - integer
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              winner:
                                description: The shape that tail-fit favours for the network, if any. If it is not power-law, hubs grow more slowly than is given here.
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
      summary: How do hubs and chance clustering grow with the size of a network?
      tags:
        - Analyses
  /v1/analyses/small-world:
    post:
      description: "The average clustering C and mean distance L of the largest component are compared with their means, `C_r` and `L_r`, over the largest components of `samples` random networks: `σ = (C/C_r)/(L/L_r)`. By default those have only the same numbers of nodes and ties, or for a projection shuffled memberships; `null` = `degrees` rewires instead. If no sample has a triangle, `C_r = ⟨k⟩/(n−1)`. σ alone grows with size, so the verdict needs both `C/C_r ≥ 2` and `L/L_r ≤ 1.5`, which are our own thresholds. Directions and weights are ignored, and a two-mode network is refused. Time is O(nm) for each network, or O(m) for each of its `sources`."
      operationId: small-world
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
                "null":
                  description: "What the random networks keep: every node's degree; or, in a projection, each member's number of groups and each group's size; or only the numbers of nodes and ties. A projection's default is memberships."
                  enum:
                    - degrees
                    - memberships
                    - random
                  type: string
                samples:
                  default: 20
                  description: The number of random networks.
                  format: int64
                  maximum: 1000000
                  minimum: 1
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                sources:
                  description: Estimate each mean distance from this many random sources. Leave it out for exact distances.
                  format: int64
                  minimum: 2
                  type: integer
                tries:
                  default: 20
                  description: Swaps tried for each tie, or membership, in making one random network.
                  format: int64
                  maximum: 10000
                  minimum: 1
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
                              average_clustering:
                                description: C, in the largest component.
                                format: double
                                type:
                                  - number
                                  - "null"
                              clustering_ratio:
                                description: C/C_r.
                                format: double
                                type:
                                  - number
                                  - "null"
                              distance_ratio:
                                description: L/L_r.
                                format: double
                                type:
                                  - number
                                  - "null"
                              mean_distance:
                                description: L, in the largest component.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              nodes:
                                description: The size of the largest component.
                                format: int64
                                type: integer
                              "null":
                                description: The null model that was used.
                                type: string
                              random_clustering:
                                description: C_r, its mean in the random networks.
                                format: double
                                type:
                                  - number
                                  - "null"
                              random_distance:
                                description: L_r, its mean in the random networks.
                                format: double
                                type:
                                  - number
                                  - "null"
                              samples:
                                description: The number of random networks.
                                format: int64
                                type: integer
                              sigma:
                                description: The clustering ratio over the distance ratio.
                                format: double
                                type:
                                  - number
                                  - "null"
                              sigma_error:
                                description: Its standard error, from the sampling.
                                format: double
                                type:
                                  - number
                                  - "null"
                              small_world:
                                description: Whether the clustering ratio is at least 2, and the distance ratio at most 1.5.
                                type:
                                  - boolean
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
      summary: Are paths as short as chance gives, while clustering is higher?
      tags:
        - Featured analyses
  /v1/analyses/subgraph:
    post:
      description: "Makes a network of what passes every filter given. Each works on what the last one left, in this order: the window `[from, to)`, which takes the stored edges before repeats are merged; `min_weight` and `max_weight`; `mutual`; `nodes`, `attribute` and `community`; `ego`; `core`; `largest_component`. A filter of edges drops the nodes left without a tie, unless `keep_isolates`. Attributes and repeats come along, as do weights and directions unless they are declined, and loops unless ties are filtered by weight or `mutual`. Some nodes of a projection are still a projection, but some of its ties are not. O(n + m log m)."
      operationId: subgraph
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
                attribute:
                  description: Keep nodes by this attribute, with values, min or max.
                  type: string
                community:
                  description: The number or name of that group.
                core:
                  description: Keep the k-core for this k, ignoring direction.
                  format: int64
                  maximum: 2000000000
                  minimum: 1
                  type: integer
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                ego:
                  description: Keep the nodes with these ids, and those near them.
                  items:
                    type: string
                  minItems: 1
                  type:
                    - array
                    - "null"
                from:
                  description: Keep the edges from this ISO date or time, which is UTC unless it says otherwise.
                  type: string
                groups:
                  description: A community job or node attribute, one of whose groups is kept.
                  type: string
                keep_isolates:
                  description: Keep the nodes that a window, a weight or mutual leaves without a tie.
                  type: boolean
                largest_component:
                  description: Keep only the largest (weakly) connected component of what remains.
                  type: boolean
                max:
                  description: The greatest.
                  format: double
                  type:
                    - number
                    - "null"
                max_weight:
                  description: Keep the ties of at most this weight.
                  format: double
                  type:
                    - number
                    - "null"
                min:
                  description: The least number in attribute to keep.
                  format: double
                  type:
                    - number
                    - "null"
                min_weight:
                  description: Keep the ties of at least this weight, as given and after repeats are merged.
                  format: double
                  type:
                    - number
                    - "null"
                mutual:
                  description: Keep the arcs that are returned.
                  type: boolean
                name:
                  description: A name for the new network.
                  type: string
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                nodes:
                  description: Keep the nodes with these ids.
                  items:
                    type: string
                  minItems: 1
                  type:
                    - array
                    - "null"
                radius:
                  default: 1
                  description: How many ties from an ego, in either direction, is near.
                  format: int64
                  maximum: 2000000000
                  minimum: 0
                  type: integer
                time:
                  description: The edge attribute of dates, years or Unix times that from and to go by. The only such one is found unasked.
                  type: string
                to:
                  description: Keep the edges before this one.
                  type: string
                values:
                  description: The values of attribute to keep.
                  items: {}
                  minItems: 1
                  type:
                    - array
                    - "null"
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
                              edges:
                                description: The ties that were kept.
                                format: int64
                                type: integer
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              nodes:
                                description: The nodes that were kept.
                                format: int64
                                type: integer
                              removed_edges:
                                description: The ties that were left out.
                                format: int64
                                type: integer
                              removed_nodes:
                                description: The nodes that were left out.
                                format: int64
                                type: integer
                              rows:
                                description: The stored edges that were kept, with their repeats and loops.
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
      summary: "What network does one part make: a period, a community, a core, or one person's circle?"
      tags:
        - Analyses
  /v1/analyses/tail-fit:
    post:
      description: For each observed `kmin` that leaves at least 50 degrees, not all equal, the discrete power law `k^−α/ζ(α, kmin)` is fitted by maximum likelihood, with α from 1.01 to 10. The `kmin` of least Kolmogorov-Smirnov gap, over all integers in the tail, is kept. On that tail the law is compared with an exponential by Vuong's test, and with `k^−α·exp(−λk)`, α ≥ 0, by the likelihood ratio; a winner needs p < 0.1. If both rivals beat it, the cut-off must beat the exponential too. `fit_test` refits synthetic sets whose body is resampled and whose tail is drawn from the law. Weights are not used. Time is O(n + m), and at most quadratic in the distinct degrees for each fit.
      operationId: tail-fit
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
                fit_test:
                  description: Also test whether a power law fits at all, on synthetic sets.
                  type: boolean
                kmin:
                  description: Where the tail starts. Leave it out to find the start that fits best.
                  format: int64
                  maximum: 2000000000
                  minimum: 1
                  type: integer
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                mode:
                  description: "Which degrees to fit: in or out on a directed network, members or groups on a two-mode one. The default is all, or members if two-mode."
                  enum:
                    - all
                    - in
                    - out
                    - members
                    - groups
                  type: string
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                samples:
                  default: 200
                  description: The number of synthetic sets.
                  format: int64
                  maximum: 100000
                  minimum: 1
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
                              alpha:
                                description: The power law's exponent.
                                format: double
                                type:
                                  - number
                                  - "null"
                              error:
                                description: Its standard error, taking kmin as given.
                                format: double
                                type:
                                  - number
                                  - "null"
                              exponential_lambda:
                                description: The rate of the exponential that fits the same tail.
                                format: double
                                type:
                                  - number
                                  - "null"
                              exponential_p:
                                description: Its two-sided p.
                                format: double
                                type:
                                  - number
                                  - "null"
                              exponential_z:
                                description: "Vuong's statistic: positive if the power law fits better than the exponential."
                                format: double
                                type:
                                  - number
                                  - "null"
                              fit_p:
                                description: With fit_test, the share of the synthetic sets with a larger gap. Under 0.1 rules the power law out.
                                format: double
                                type:
                                  - number
                                  - "null"
                              fit_p_error:
                                description: The standard error of that share.
                                format: double
                                type:
                                  - number
                                  - "null"
                              gap:
                                description: The Kolmogorov-Smirnov gap between the tail and the power law.
                                format: double
                                type:
                                  - number
                                  - "null"
                              kmin:
                                description: The least degree in the tail.
                                format: int64
                                type:
                                  - integer
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              tail_size:
                                description: The number of nodes in the tail.
                                format: int64
                                type:
                                  - integer
                                  - "null"
                              truncated_alpha:
                                description: The exponent of the power law with an exponential cut-off.
                                format: double
                                type:
                                  - number
                                  - "null"
                              truncated_gain:
                                description: The log likelihood that the cut-off adds.
                                format: double
                                type:
                                  - number
                                  - "null"
                              truncated_lambda:
                                description: The rate of its cut-off.
                                format: double
                                type:
                                  - number
                                  - "null"
                              truncated_p:
                                description: The chance of such a gain under a pure power law.
                                format: double
                                type:
                                  - number
                                  - "null"
                              winner:
                                description: The best of power-law, exponential and truncated, if a comparison has p < 0.1.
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
      summary: Is the tail of the degrees a power law?
      tags:
        - Analyses
  /v1/analyses/triad-census:
    post:
      description: "Every set of three nodes is one of 16 triads, named by its mutual, asymmetric and null dyads and a letter for down, up, cyclic or transitive. `expected` is the exact mean count if the same dyads were placed at random (U|MAN), which does not allow for the degrees. An undirected tie is a mutual dyad. Only triangles are listed, and the other counts follow from the degrees, so hubs cost little: O(m^1.5) at worst. Counts are exact integers, unless there are over 3.8 million nodes: then they are floating-point numbers."
      operationId: triad-census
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
                              asymmetric:
                                description: Pairs with an arc one way.
                                format: int64
                                type: integer
                              expected_reciprocity:
                                description: That share if the arcs were placed at random.
                                format: double
                                type:
                                  - number
                                  - "null"
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              mutual:
                                description: Pairs with an arc each way.
                                format: int64
                                type: integer
                              "null":
                                description: Pairs with no arc.
                                format: int64
                                type: integer
                              reciprocity:
                                description: The share of the arcs that are returned.
                                format: double
                                type:
                                  - number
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
      summary: Are ties returned, and which patterns do threes of people form?
      tags:
        - Analyses
  /v1/analyses/two-mode-projection:
    post:
      description: Makes the undirected network of the members who share a group or, with `side`, of the groups that share a member. Repeated memberships count once, and their weights and directions are not used. Nodes keep their attributes, and isolates stay. The projection remembers its memberships, so that later analyses judge it against shuffled ones. Time is `O(Σ s²)` over the groups' sizes. The ties are counted first, and a projection that would not fit in memory is refused with its size.
      operationId: two-mode-projection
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
                name:
                  description: A name for the new network.
                  type: string
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                side:
                  default: members
                  description: The side that becomes the nodes.
                  enum:
                    - members
                    - groups
                  type: string
                weight:
                  default: count
                  description: "The ties' strength: none, the count of shared groups, or newman's Σ 1/(s−1) over shared groups of size s."
                  enum:
                    - none
                    - count
                    - newman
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
                              edges:
                                description: Its ties.
                                format: int64
                                type: integer
                              groups:
                                description: The size of the other side.
                                format: int64
                                type: integer
                              isolates:
                                description: The nodes that share no group, which are kept.
                                format: int64
                                type: integer
                              largest_group:
                                description: The most nodes that one of the other side links.
                                format: int64
                                type: integer
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              memberships:
                                description: The ties between the two sides.
                                format: int64
                                type: integer
                              nodes:
                                description: The nodes of the projection.
                                format: int64
                                type: integer
                              total_weight:
                                description: The sum of the ties' strengths.
                                format: double
                                type: number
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
      summary: Who is linked by sharing a group, such as a paper, a board or an event?
      tags:
        - Featured analyses
  /v1/analyses/vaccination:
    post:
      description: Immunises a `share` of the nodes, to the nearest whole number, and runs `epidemic`; then does the same with random nodes and with none, for comparison. `degree` and `betweenness` take the highest, ranked once; of equals, the lowest id. `acquaintance` takes a random neighbour of a random node, again and again, and tops up at random if no neighbours are left. It and `random` choose afresh in each run. The choice ignores weights and directions, and a first case is never immune.
      operationId: vaccination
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
                beta:
                  default: 0.1
                  description: The chance, in a step, that a case infects a neighbour.
                  format: double
                  maximum: 1
                  minimum: 0
                  type: number
                cases:
                  description: The number of random first cases, if there are no sources. The default is 1.
                  format: int64
                  minimum: 1
                  type: integer
                directed:
                  description: Whether to follow the ties' directions. The default depends on the analysis.
                  type:
                    - boolean
                    - "null"
                gamma:
                  default: 0.2
                  description: The chance, in a step, that a case recovers.
                  format: double
                  maximum: 1
                  minimum: 0
                  type: number
                largest_component:
                  description: Keep only the largest (weakly) connected component.
                  type: boolean
                model:
                  default: sir
                  description: Whether the recovered are immune (sir) or susceptible again (sis).
                  enum:
                    - sir
                    - sis
                  type: string
                network:
                  description: The network's id or name.
                  examples:
                    - karate
                  type: string
                runs:
                  default: 100
                  description: How many outbreaks to simulate.
                  format: int64
                  maximum: 1000000
                  minimum: 1
                  type: integer
                seed:
                  default: 1
                  description: The same seed gives the same result, at any number of threads.
                  format: int64
                  maximum: 9007199254740991
                  minimum: -9007199254740991
                  type: integer
                share:
                  default: 0.1
                  description: The share of the nodes to immunise.
                  exclusiveMaximum: 1
                  format: double
                  minimum: 0
                  type: number
                sources:
                  description: The ids of the first cases. Leave it out for random ones.
                  items:
                    type: string
                  maxItems: 1000000
                  type:
                    - array
                    - "null"
                steps:
                  default: 1000
                  description: The most steps that an outbreak is followed for.
                  format: int64
                  maximum: 1000000
                  minimum: 1
                  type: integer
                strategy:
                  default: degree
                  description: How the nodes to immunise are chosen.
                  enum:
                    - degree
                    - betweenness
                    - acquaintance
                    - random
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
                              burden:
                                description: The mean share of the nodes that were ever ill (SIR), or the prevalence (SIS).
                                format: double
                                type: number
                              burden_error:
                                description: Its standard error.
                                format: double
                                type:
                                  - number
                                  - "null"
                              extinct:
                                description: The share of the runs with no case left at the end.
                                format: double
                                type: number
                              immunised:
                                description: The number of nodes immunised in each run.
                                format: int64
                                type: integer
                              largest_share:
                                description: The same, as a share of the nodes.
                                format: double
                                type: number
                              largest_size:
                                description: The size of the largest outbreak.
                                format: int64
                                type: integer
                              mean_size:
                                description: The mean number of nodes that were ever ill, first cases included.
                                format: double
                                type: number
                              meaning:
                                description: One plain sentence on what the figures mean.
                                type: string
                              peak:
                                description: The mean of each run's most cases at once.
                                format: double
                                type: number
                              peak_step:
                                description: The mean step at which that came.
                                format: double
                                type: number
                              prevalence:
                                description: In SIS, the mean share of the nodes that are ill in the second half of the steps, runs that died out included.
                                format: double
                                type:
                                  - number
                                  - "null"
                              prevalence_error:
                                description: The standard error of that mean.
                                format: double
                                type:
                                  - number
                                  - "null"
                              random_burden:
                                description: The burden if as many are immunised at random.
                                format: double
                                type: number
                              size_error:
                                description: The standard error of that mean.
                                format: double
                                type:
                                  - number
                                  - "null"
                              threshold:
                                description: The transmissibility above which SIR spreads widely in a random network of these degrees, with no weights and nobody immune.
                                format: double
                                type:
                                  - number
                                  - "null"
                              transmissibility:
                                description: "The chance that a case ever transmits along a tie of strength 1: β/(1 − (1−β)(1−γ))."
                                format: double
                                type: number
                              unprotected_burden:
                                description: The same if nobody is immunised.
                                format: double
                                type: number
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
      summary: Whom should we immunise to stop an epidemic?
      tags:
        - Analyses
  /v1/analyses/voltage:
    post:
      description: Holds the first pole at 1 and the second at 0, and gives every other node the weighted mean of its neighbours' voltages, by conjugate gradients. That is the chance that a random walk from the node meets the first pole before the second. Weights are conductances, and directions are ignored. Nodes above the cut take the first side; if there is no gap to cut at, the cut is at 0.5. The poles must be connected. Other components have no voltage, and each is one community. Without `poles`, each component is divided between `pairs` random pairs of nodes that are not neighbours. A community then grows, along ties, from the free node of highest degree, over the free nodes that took its side in most of the divisions; that rule is ours, and it finds a few broad camps, not many small groups. Time is O(m) for each step of each pair, and social networks take some tens of steps.
      operationId: voltage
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
                cut:
                  description: "Where to divide the voltages: at 0.5, or at the widest gap that leaves each side 30% of the component or more. The default is half with poles, and gap without."
                  enum:
                    - half
                    - gap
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
                pairs:
                  default: 100
                  description: "Without poles: the number of random pairs of poles in each component."
                  format: int64
                  maximum: 1000
                  minimum: 1
                  type: integer
                poles:
                  description: The ids of two nodes on opposite sides. If they are left out, the method chooses its own.
                  items:
                    type: string
                  maxItems: 2
                  minItems: 2
                  type:
                    - array
                    - "null"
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
                              threshold:
                                description: "With poles: the voltage above which a node is on the first pole's side."
                                format: double
                                type:
                                  - number
                                  - "null"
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
      summary: Whose side is each person on, and how firmly?
      tags:
        - Analyses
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
            application/vnd.apache.parquet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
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
            application/vnd.apache.parquet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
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
            application/gexf+xml:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            application/graphml+xml:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            application/json:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/csv; charset=utf-8:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            text/plain; charset=utf-8:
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
            application/vnd.apache.parquet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                contentMediaType: application/octet-stream
                format: binary
                type: string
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
