openapi: 3.1.0
info:
  title: Septica
  version: 1.2.0
  description: |
    Șeptică is a Romanian trick-taking game for 2 to 6 players. A client needs to know none of its rules:

    1. `create_player` gives a token. Send it as `Authorization: Bearer TOKEN`.
    2. `create_match` with `{"bots": [{}]}` starts a match against the computer.
    3. While `you.legal_moves` is not empty, send one of them to `make_move`, with `turn.number`.
    4. Otherwise call `get_events` with `after` set to the match's `seq` and `wait=30`, or follow `stream_events`.
    5. Stop when `status` is `finished` or `abandoned`.

    **Conventions.** Bodies are JSON. Times are RFC 3339 in UTC. A field of an answer is always present, and an
    absent value is `null`. An unknown field in a request is refused by name. Case and outer spaces in moves and
    enum values do not matter, and suit symbols (`K♥`) are understood. `null` for an optional field counts as not sent,
    unless the field gives it a meaning. `3.0` and `"3"` are 3. An empty body, `null` and `[]` count as `{}`, and `{}`
    as an empty list. A body must not be compressed. A path may end in a slash. CORS is open to every origin.

    **Growth.** New fields, event types and error codes can appear at any time: skip those that you do not know.
    Nothing is renamed or removed.

    **Errors** are `application/problem+json`. `code` is for programs, and `detail` names the cause in Romanian,
    English, Czech or Hungarian, by `Accept-Language`. After a 429 or a 503, wait for `Retry-After` seconds. Moves, and calls that
    take an `Idempotency-Key`, are safe to send again when the answer was lost; docs/errors.md covers every other call. Each error response lists its codes
    in `x-error-codes`. Every answer has an `X-Request-ID`, by which the operator can find it in the log.

    **Hidden cards.** Nothing that you can get depends on another seat's hand or on the order of the stock until
    that game has ended.
paths:
  /api/v1/activity:
    get:
      operationId: get_activity
      description: 'One loop on this call keeps a client''s screens current. If you
        send the current `version` and `wait`, the server answers when something changes:
        at once for your turn, a change of seats, a score or a match''s start or end,
        and within 5 s for anything else.'
      summary: Your invitations, open matches and latest results
      parameters:
      - in: query
        name: version
        schema:
          type: string
        description: The `version` of the last answer.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
        description: Seconds to wait while `version` is still the current one. `0`
          if absent.
      - in: query
        name: without
        schema:
          type: string
          format: uuid
        description: A match to leave out, because you already follow it. A turn in
          another match can then take 5 s to show.
      tags:
      - following
      security:
      - token: []
      responses:
        '200':
          description: Your activity.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Activity'
              examples:
                Example:
                  value:
                    version: 5f0c2e9a
                    invitations: []
                    matches:
                    - id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      code: K7M2QX9P
                      status: playing
                      seq: 5
                      created_at: '2026-01-01T00:00:00.000Z'
                      players: 2
                      target: 2
                      rules:
                        preset: septica
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                        sides: 2
                      rated: false
                      visibility: public
                      turn_seconds: null
                      seats:
                      - seat: 0
                        side: 0
                        player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: frog
                          lookalike: false
                        bot: null
                        invited: null
                        avatar: frog
                        away: null
                        forfeits_at: null
                        outcome: null
                      - seat: 1
                        side: 1
                        player: null
                        bot:
                          level: medium
                          style: balanced
                          name: Ileana
                        invited: null
                        avatar: flower
                        away: null
                        forfeits_at: null
                        outcome: null
                      wins:
                      - 0
                      - 0
                      winner: null
                      results: []
                      game:
                        number: 1
                        commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                        removed: []
                        cutting_ranks:
                        - '7'
                        point_ranks:
                        - '10'
                        - A
                        hand_size: 4
                        stock: 24
                        hand_sizes:
                        - 3
                        - 3
                        points:
                        - 0
                        - 0
                        trick:
                          opener: 0
                          cards:
                          - KH
                          - 7C
                          holder: 1
                          points: 0
                        tricks: []
                      turn:
                        number: 3
                        seat: 0
                        deciding: true
                        deadline: null
                      paused: false
                      starts_at: null
                      rematch_id: null
                      label: null
                      host: null
                      ended_at: null
                      end_reason: null
                      end_note: null
                      leading_sides: []
                      absence: stand_in
                      auto_start: true
                      check_in_seconds: null
                      prepared: false
                      played_out: false
                      rematch_of: null
                      series: null
                      tournament: null
                      join_refusal: null
                      members: null
                      you:
                        seat: 0
                        hand:
                        - 9S
                        - JD
                        - KS
                        legal_moves:
                        - KS
                        - gata
                        outcome: null
                        rating_change: null
                        outcome_if_left: null
                    ended: []
                    push_subscribed: false
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/app/links:
    post:
      operationId: create_app_link
      description: Opening the link signs the browser in as that player, once. A chat's
        preview of it does not use it up. A player has one link at a time, so this
        voids their earlier one. It is safe to retry.
      summary: Get a link that takes a user to their table
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateAppLinkRequest'
            examples:
              Example:
                value:
                  external_id: user-17
        required: true
      security:
      - app_key: []
      responses:
        '201':
          description: The link.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppLink'
              examples:
                Example:
                  value:
                    url: https://example.org/#/link/K7M2QX9P4TRD8WNBC3HF6ZJA5V
                    expires_at: '2026-01-01T00:00:00.000Z'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/app/matches:
    get:
      operationId: list_app_matches
      description: The matches that you made or were told of, and those where a player
        of yours sits. Newest first.
      summary: Your players' matches
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: label
        schema:
          type: string
          minLength: 1
        description: List only the matches with this label.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      - in: query
        name: status
        schema:
          $ref: '#/components/schemas/MatchStatus'
        description: Only the matches with this status.
      tags:
      - apps
      security:
      - app_key: []
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchList'
              examples:
                Example:
                  value:
                    results:
                    - id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      code: null
                      status: playing
                      seq: 3
                      created_at: '2026-01-01T00:00:00.000Z'
                      players: 2
                      target: 2
                      rules:
                        preset: septica
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                        sides: 2
                      rated: false
                      visibility: public
                      turn_seconds: null
                      seats:
                      - seat: 0
                        side: 0
                        player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: frog
                          lookalike: false
                        bot: null
                        invited: null
                        avatar: frog
                        away: null
                        forfeits_at: null
                        outcome: null
                      - seat: 1
                        side: 1
                        player: null
                        bot:
                          level: medium
                          style: balanced
                          name: Ileana
                        invited: null
                        avatar: flower
                        away: null
                        forfeits_at: null
                        outcome: null
                      wins:
                      - 0
                      - 0
                      winner: null
                      results: []
                      game:
                        number: 1
                        commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                        removed: []
                        cutting_ranks:
                        - '7'
                        point_ranks:
                        - '10'
                        - A
                        hand_size: 4
                        stock: 24
                        hand_sizes:
                        - 4
                        - 4
                        points:
                        - 0
                        - 0
                        trick:
                          opener: 0
                          cards: []
                          holder: 0
                          points: 0
                        tricks: []
                      turn:
                        number: 1
                        seat: 0
                        deciding: false
                        deadline: null
                      paused: false
                      starts_at: null
                      rematch_id: null
                      label: null
                      host: null
                      ended_at: null
                      end_reason: null
                      end_note: null
                      leading_sides: []
                      absence: stand_in
                      auto_start: true
                      check_in_seconds: null
                      prepared: false
                      played_out: false
                      rematch_of: null
                      series: null
                      tournament: null
                      join_refusal: null
                      members:
                      - seat: 0
                        external_id: user-17
                      you: null
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    post:
      operationId: create_app_match
      description: The match starts at once, unless it has `check_in_seconds` or an
        open seat. While it waits, you are shown its `code`. Each player's own token
        joins it and plays their seat.
      summary: Seat your players
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Any text of yours, such as a UUID. The same request with the
          same key gives the same match.
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateAppMatchRequest'
            examples:
              Example:
                value:
                  label: round 1
                  seats:
                  - external_id: user-17
                  - bot: {}
        required: true
      security:
      - app_key: []
      responses:
        '201':
          description: The match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: null
                    status: playing
                    seq: 3
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 4
                      - 4
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards: []
                        holder: 0
                        points: 0
                      tricks: []
                    turn:
                      number: 1
                      seat: 0
                      deciding: false
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members:
                    - seat: 0
                      external_id: user-17
                    you: null
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '409':
          description: '`idempotency_conflict`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_conflict:
                  $ref: '#/components/examples/idempotency_conflict'
          x-error-codes:
          - idempotency_conflict
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/app/matches/{id}:
    get:
      operationId: get_app_match
      description: Returns the match as a spectator sees it, even if it is private.
      summary: One of your players' matches
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - apps
      security:
      - app_key: []
      responses:
        '200':
          description: The match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: null
                    status: playing
                    seq: 3
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 4
                      - 4
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards: []
                        holder: 0
                        points: 0
                      tricks: []
                    turn:
                      number: 1
                      seat: 0
                      deciding: false
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members:
                    - seat: 0
                      external_id: user-17
                    you: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/app/matches/{id}/end:
    post:
      operationId: end_app_match
      description: Ends a match that you made, outside a tournament. The outcomes
        follow `winner`, but count in no statistics. A match that still has an open
        seat can only be cancelled. It is safe to retry.
      summary: Rule on a match, or cancel it
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndAppMatchRequest'
            examples:
              Example:
                value:
                  winner: 0
                  note: The other side had to leave.
        required: true
      security:
      - app_key: []
      responses:
        '200':
          description: The match, which is now over.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: null
                    status: finished
                    seq: 3
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: won
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: lost
                    wins:
                    - 0
                    - 0
                    winner: 0
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 4
                      - 4
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards: []
                        holder: 0
                        points: 0
                      tricks: []
                    turn: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: '2026-01-01T00:00:00.000Z'
                    end_reason: organiser
                    end_note: The other side had to leave.
                    leading_sides:
                    - 0
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members:
                    - seat: 0
                      external_id: user-17
                    you: null
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          x-error-codes:
          - forbidden
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_playing` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_playing:
                  $ref: '#/components/examples/match_not_playing'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_playing
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/app/notices:
    get:
      operationId: list_notices
      description: Returns up to 500 notices after a cursor, and never skips one.
        If there are none yet and you send `wait`, the server answers when there is
        one. Notices are kept for 7 days.
      summary: Notices about your players' matches
      parameters:
      - in: query
        name: after
        schema:
          type: string
        description: The `cursor` of an earlier answer. Without it, the list starts
          at the oldest notice.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
        description: Seconds to wait if there is no notice yet. `0` if absent.
      tags:
      - apps
      security:
      - app_key: []
      responses:
        '200':
          description: The notices.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NoticeList'
              examples:
                Example:
                  value:
                    notices:
                    - id: 6c1d9e04-2b7a-4e38-a5f1-90b3c8d7e261
                      type: your_turn
                      at: '2026-01-01T00:00:00.000Z'
                      match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      tournament_id: null
                      seq: 3
                      label: round 1
                      external_id: user-17
                    cursor: '41'
                    more: false
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/app/players/{external_id}:
    get:
      operationId: get_app_player
      description: Returns the player's public profile, with their ratings. It makes
        no token.
      summary: One of your users
      parameters:
      - in: path
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: The app's own name for its user.
        required: true
      tags:
      - apps
      security:
      - app_key: []
      responses:
        '200':
          description: The profile.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicProfile'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
                    created_at: '2026-01-01T00:00:00.000Z'
                    stats:
                      matches: 31
                      wins: 17
                    ratings:
                    - players: 2
                      rating: 1712
                      matches: 24
                      provisional: false
                      best: 1740
                      rank: 1
                      matches_to_ladder: 0
                    versus: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    put:
      operationId: put_app_player
      description: Creates or finds the player, and returns a token that works for
        a day. The same `external_id` always names the same player, so you do not
        need to store anything. It is safe to retry.
      summary: Get a token for one of your users
      parameters:
      - in: path
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: The app's own name for its user.
        required: true
      tags:
      - apps
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PutAppPlayerRequest'
            examples:
              Example:
                value:
                  name: Ana
      security:
      - app_key: []
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppPlayer'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
                    token: sep_…
                    expires_at: '2026-01-01T00:00:00.000Z'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    delete:
      operationId: delete_app_player
      description: Deletes the player as `delete_me` does. If you use the external
        id again, it names a new player.
      summary: Delete one of your users
      parameters:
      - in: path
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: The app's own name for its user.
        required: true
      tags:
      - apps
      security:
      - app_key: []
      responses:
        '204':
          description: Deleted.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/avatars:
    get:
      operationId: list_avatars
      description: Choose yours with `rename_me`. Until then you have one of the animals.
      summary: The players' faces
      tags:
      - players
      responses:
        '200':
          description: All of them. The example shows only one.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AvatarCatalog'
              examples:
                Example:
                  value:
                    avatars:
                    - avatar: fox
                      name: Fox
                      svg: https://example.org/static/avatars/fox.svg
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
      parameters:
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
  /api/v1/bots:
    get:
      operationId: list_bots
      description: A computer knows only what a person in its seat would.
      summary: The computer players
      tags:
      - learning
      responses:
        '200':
          description: Levels and styles.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotCatalog'
              examples:
                Example:
                  value:
                    levels:
                    - id: expert
                      name:
                        en: Expert
                        ro: Expert
                        cs: Expert
                        hu: Mester
                      description:
                        en: Looks ahead through the deals that are still possible.
                        ro: Calculează împărțirile încă posibile.
                        cs: Propočítává rozdání, která jsou ještě možná.
                        hu: Végiggondolja a még lehetséges leosztásokat.
                    styles:
                    - id: expert
                      name:
                        en: Expert
                        ro: Expert
                        cs: Expert
                        hu: Mester
                      description:
                        en: Looks ahead through the deals that are still possible.
                        ro: Calculează împărțirile încă posibile.
                        cs: Propočítává rozdání, která jsou ještě možná.
                        hu: Végiggondolja a még lehetséges leosztásokat.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/cards:
    get:
      operationId: list_cards
      description: A deck changes only names and pictures. In the `german` one, `J`
        is the Unter and `Q` the Ober, and `D`, `C` and `S` are bells, acorns and
        leaves.
      summary: The cards' names and pictures
      tags:
      - server
      responses:
        '200':
          description: Both decks. The example shows only two cards of each.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CardCatalog'
              examples:
                Example:
                  value:
                    decks:
                    - deck: french
                      name: French-suited
                      back: https://example.org/static/cards/french/back.svg
                      cards:
                      - card: QH
                        name: queen of hearts
                        short: Q♥
                        svg: https://example.org/static/cards/french/QH.svg
                      - card: QD
                        name: queen of diamonds
                        short: Q♦
                        svg: https://example.org/static/cards/french/QD.svg
                    - deck: german
                      name: German-suited
                      back: https://example.org/static/cards/german/back.svg
                      cards:
                      - card: QH
                        name: Ober of hearts
                        short: O♥
                        svg: https://example.org/static/cards/german/QH.svg
                      - card: QD
                        name: Ober of bells
                        short: "O\U0001F514"
                        svg: https://example.org/static/cards/german/QD.svg
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
      parameters:
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
  /api/v1/cards.png:
    get:
      operationId: draw_cards
      description: The cards in a row, on a transparent ground, as a PNG that a chat
        can show. You may cache it for ever. Each card counts towards your address's
        limit of drawn cards.
      summary: Some cards as one picture
      parameters:
      - in: query
        name: cards
        schema:
          type: string
          minLength: 1
        description: '1 to 24 cards or `back`, with commas between them: `KH,7C,back`.'
        required: true
      - in: query
        name: height
        schema:
          type: integer
          maximum: 400
          minimum: 50
        description: In pixels. `200` if absent.
      - in: query
        name: deck
        schema:
          type: string
          x-extensible-enum:
          - french
          - german
        description: 'An open set: `french`, `german`. `french` if absent.'
      tags:
      - server
      responses:
        '200':
          description: The picture.
          content:
            image/png:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: (a PNG file)
            application/octet-stream:
              schema:
                type: string
                format: binary
              examples:
                Example:
                  value: (a PNG file)
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/inbox:
    get:
      operationId: get_inbox
      description: Lists every match in which it is your turn or to which you are
        invited. If you send the current `version` and `wait`, the server answers
        when something changes. So one loop on one connection can play any number
        of matches.
      summary: What waits for you
      parameters:
      - in: query
        name: version
        schema:
          type: string
        description: The `version` of the last inbox that you got.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
        description: Seconds to wait while `version` is still the current one. `0`
          if absent.
      tags:
      - following
      security:
      - token: []
      responses:
        '200':
          description: The inbox.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inbox'
              examples:
                Example:
                  value:
                    version: 5f0c2e9a
                    turns:
                    - id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      code: K7M2QX9P
                      status: playing
                      seq: 5
                      created_at: '2026-01-01T00:00:00.000Z'
                      players: 2
                      target: 2
                      rules:
                        preset: septica
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                        sides: 2
                      rated: false
                      visibility: public
                      turn_seconds: null
                      seats:
                      - seat: 0
                        side: 0
                        player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: frog
                          lookalike: false
                        bot: null
                        invited: null
                        avatar: frog
                        away: null
                        forfeits_at: null
                        outcome: null
                      - seat: 1
                        side: 1
                        player: null
                        bot:
                          level: medium
                          style: balanced
                          name: Ileana
                        invited: null
                        avatar: flower
                        away: null
                        forfeits_at: null
                        outcome: null
                      wins:
                      - 0
                      - 0
                      winner: null
                      results: []
                      game:
                        number: 1
                        commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                        removed: []
                        cutting_ranks:
                        - '7'
                        point_ranks:
                        - '10'
                        - A
                        hand_size: 4
                        stock: 24
                        hand_sizes:
                        - 3
                        - 3
                        points:
                        - 0
                        - 0
                        trick:
                          opener: 0
                          cards:
                          - KH
                          - 7C
                          holder: 1
                          points: 0
                        tricks: []
                      turn:
                        number: 3
                        seat: 0
                        deciding: true
                        deadline: null
                      paused: false
                      starts_at: null
                      rematch_id: null
                      label: null
                      host: null
                      ended_at: null
                      end_reason: null
                      end_note: null
                      leading_sides: []
                      absence: stand_in
                      auto_start: true
                      check_in_seconds: null
                      prepared: false
                      played_out: false
                      rematch_of: null
                      series: null
                      tournament: null
                      join_refusal: null
                      members: null
                      you:
                        seat: 0
                        hand:
                        - 9S
                        - JD
                        - KS
                        legal_moves:
                        - KS
                        - gata
                        outcome: null
                        rating_change: null
                        outcome_if_left: null
                    invitations: []
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/invitations/{code}:
    get:
      operationId: get_invitation
      description: Shows who sits where, so that you can choose a seat. It takes none.
      summary: Look at a table before joining
      parameters:
      - in: path
        name: code
        schema:
          type: string
        description: The join code.
        required: true
      tags:
      - matches
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: waiting
                    seq: 1
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot: null
                      invited: null
                      avatar: null
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game: null
                    turn: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`checking_in`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                checking_in:
                  $ref: '#/components/examples/checking_in'
          x-error-codes:
          - checking_in
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_full` or `match_not_waiting` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_full:
                  $ref: '#/components/examples/match_full'
                match_not_waiting:
                  $ref: '#/components/examples/match_not_waiting'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_full
          - match_not_waiting
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/leaderboard:
    get:
      operationId: get_leaderboard
      description: Lists the best players first. It leaves out provisional ratings,
        and players who were deleted, banned or delisted by the operator. A player
        whose rating changes while you page can be missed or listed twice.
      summary: The best players
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: kind
        schema:
          type: string
          x-extensible-enum:
          - person
          - bot
        description: 'People and programs have separate leaderboards. An open set:
          `person`, `bot`. `person` if absent.'
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      - in: query
        name: players
        schema:
          type: integer
          maximum: 6
          minimum: 2
        description: The table size. `2` if absent.
      tags:
      - ratings
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              examples:
                Example:
                  value:
                    results:
                    - rank: 1
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      rating: 1712
                      matches: 24
                    next: null
                    next_cursor: null
                    you:
                      rank: 1
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      rating: 1712
                      matches: 24
                    matches_to_ladder: 0
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/links/open:
    post:
      operationId: open_link
      description: The token lasts a day, and can neither make codes nor delete the
        player. The link is used up even if the answer is lost, so then ask the app
        for another.
      summary: Sign in with an app's link
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpenLinkRequest'
            examples:
              Example:
                value:
                  code: K7M2QX9P4TRD8WNBC3HF6ZJA5V
                  device: Phone
        required: true
      responses:
        '201':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppPlayer'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
                    token: sep_…
                    expires_at: '2026-01-01T00:00:00.000Z'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/links/preview:
    post:
      operationId: preview_link
      description: It does not use the link up, so a client that holds another player
        can ask its user first.
      summary: See whom an app's link signs in
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PreviewLinkRequest'
            examples:
              Example:
                value:
                  code: K7M2QX9P4TRD8WNBC3HF6ZJA5V
        required: true
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkPreview'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/lobby:
    get:
      operationId: get_lobby
      description: Public matches that are waiting (join them by `code`) or playing
        (watch them), newest first. To list those that are over, ask for their `status`.
      summary: Public matches
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      - in: query
        name: online
        schema:
          type: boolean
        description: Only the tables with a person online. `false` if absent.
      - in: query
        name: rules
        schema:
          type: string
          x-extensible-enum:
          - any
          - septica
          - sedma
          - zsirozas
        description: 'All tables, or a preset''s. If absent: the default rules, and
          a target of 2, 3 or 10. An open set: `any`, `septica`, `sedma`, `zsirozas`.'
      - in: query
        name: status
        schema:
          $ref: '#/components/schemas/MatchStatus'
        description: Only the matches with this status.
      tags:
      - matches
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchList'
              examples:
                Example:
                  value:
                    results:
                    - id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      code: K7M2QX9P
                      status: waiting
                      seq: 1
                      created_at: '2026-01-01T00:00:00.000Z'
                      players: 2
                      target: 2
                      rules:
                        preset: septica
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                        sides: 2
                      rated: false
                      visibility: public
                      turn_seconds: null
                      seats:
                      - seat: 0
                        side: 0
                        player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: frog
                          lookalike: false
                        bot: null
                        invited: null
                        avatar: frog
                        away: null
                        forfeits_at: null
                        outcome: null
                      - seat: 1
                        side: 1
                        player: null
                        bot: null
                        invited: null
                        avatar: null
                        away: null
                        forfeits_at: null
                        outcome: null
                      wins:
                      - 0
                      - 0
                      winner: null
                      results: []
                      game: null
                      turn: null
                      paused: false
                      starts_at: null
                      rematch_id: null
                      label: null
                      host: null
                      ended_at: null
                      end_reason: null
                      end_note: null
                      leading_sides: []
                      absence: stand_in
                      auto_start: true
                      check_in_seconds: null
                      prepared: false
                      played_out: false
                      rematch_of: null
                      series: null
                      tournament: null
                      join_refusal: null
                      members: null
                      you: null
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches:
    get:
      operationId: list_matches
      description: The matches in which you have a seat, newest first.
      summary: Your matches
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      - in: query
        name: status
        schema:
          $ref: '#/components/schemas/MatchStatus'
        description: Only the matches with this status.
      tags:
      - matches
      security:
      - token: []
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchList'
              examples:
                Example:
                  value:
                    results:
                    - id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      code: K7M2QX9P
                      status: playing
                      seq: 5
                      created_at: '2026-01-01T00:00:00.000Z'
                      players: 2
                      target: 2
                      rules:
                        preset: septica
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                        sides: 2
                      rated: false
                      visibility: public
                      turn_seconds: null
                      seats:
                      - seat: 0
                        side: 0
                        player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: frog
                          lookalike: false
                        bot: null
                        invited: null
                        avatar: frog
                        away: null
                        forfeits_at: null
                        outcome: null
                      - seat: 1
                        side: 1
                        player: null
                        bot:
                          level: medium
                          style: balanced
                          name: Ileana
                        invited: null
                        avatar: flower
                        away: null
                        forfeits_at: null
                        outcome: null
                      wins:
                      - 0
                      - 0
                      winner: null
                      results: []
                      game:
                        number: 1
                        commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                        removed: []
                        cutting_ranks:
                        - '7'
                        point_ranks:
                        - '10'
                        - A
                        hand_size: 4
                        stock: 24
                        hand_sizes:
                        - 3
                        - 3
                        points:
                        - 0
                        - 0
                        trick:
                          opener: 0
                          cards:
                          - KH
                          - 7C
                          holder: 1
                          points: 0
                        tricks: []
                      turn:
                        number: 3
                        seat: 0
                        deciding: true
                        deadline: null
                      paused: false
                      starts_at: null
                      rematch_id: null
                      label: null
                      host: null
                      ended_at: null
                      end_reason: null
                      end_note: null
                      leading_sides: []
                      absence: stand_in
                      auto_start: true
                      check_in_seconds: null
                      prepared: false
                      played_out: false
                      rematch_of: null
                      series: null
                      tournament: null
                      join_refusal: null
                      members: null
                      you:
                        seat: 0
                        hand:
                        - 9S
                        - JD
                        - KS
                        legal_moves:
                        - KS
                        - gata
                        outcome: null
                        rating_change: null
                        outcome_if_left: null
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    post:
      operationId: create_match
      description: You take the lowest seat that no bot or invitation names. The match
        starts when its last seat fills; until then, pass its `code` to your friends.
        An `Idempotency-Key` whose match is private and no longer has a seat of yours
        gets `not_found`.
      summary: Make a match
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Any text of yours, such as a UUID. The same request with the
          same key gives the same match.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateMatchRequest'
            examples:
              Example:
                value:
                  players: 2
                  bots:
                  - level: medium
      security:
      - token: []
      responses:
        '201':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: playing
                    seq: 3
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 4
                      - 4
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards: []
                        holder: 0
                        points: 0
                      tricks: []
                    turn:
                      number: 1
                      seat: 0
                      deciding: false
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand:
                      - 9S
                      - JD
                      - KH
                      - KS
                      legal_moves:
                      - 9S
                      - JD
                      - KH
                      - KS
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          headers:
            Location:
              description: The new match's path.
              required: true
              schema:
                type: string
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`invitations_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invitations_closed:
                  $ref: '#/components/examples/invitations_closed'
          x-error-codes:
          - invitations_closed
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`idempotency_conflict`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_conflict:
                  $ref: '#/components/examples/idempotency_conflict'
          x-error-codes:
          - idempotency_conflict
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}:
    get:
      operationId: get_match
      description: 'Anyone can watch a public match, with `you: null`. A private one
        is for its players, those invited, their apps, and whoever has a spectator''s
        ticket.'
      summary: A match
      parameters:
      - in: query
        name: at
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: Show the match as it stood after this event.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - matches
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: playing
                    seq: 5
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 3
                      - 3
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards:
                        - KH
                        - 7C
                        holder: 1
                        points: 0
                      tricks: []
                    turn:
                      number: 3
                      seat: 0
                      deciding: true
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand:
                      - 9S
                      - JD
                      - KS
                      legal_moves:
                      - KS
                      - gata
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/cancel:
    post:
      operationId: cancel_match
      description: 'Only the host may call this, and only before the match starts.
        The match is abandoned with `end_reason: cancelled`, and its invitations are
        withdrawn. It is safe to send again.'
      summary: Close a waiting table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: abandoned
                    seq: 2
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot: null
                      invited: null
                      avatar: null
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game: null
                    turn: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: 0
                    ended_at: '2026-01-01T00:00:00.000Z'
                    end_reason: cancelled
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand: []
                      legal_moves: []
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated` or `not_host` or `checking_in`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
                not_host:
                  $ref: '#/components/examples/not_host'
                checking_in:
                  $ref: '#/components/examples/checking_in'
          x-error-codes:
          - not_seated
          - not_host
          - checking_in
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_waiting` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_waiting:
                  $ref: '#/components/examples/match_not_waiting'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_waiting
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/decline:
    post:
      operationId: decline_invitation
      description: Frees the seat that is kept for you. You cannot `join` this match
        afterwards, though you can still accept a rematch by calling `rematch`. During
        a check-in it only takes the invitation out of your inbox, and you can still
        join.
      summary: Say no to an invitation
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: waiting
                    seq: 1
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot: null
                      invited: null
                      avatar: null
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game: null
                    turn: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`not_invited` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_invited:
                  $ref: '#/components/examples/not_invited'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - not_invited
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/events:
    get:
      operationId: get_events
      description: The events with `seq` above `after`, up to 500. With `wait` and
        none yet, the answer is held until there is one. It waits on a match that
        is over only with `past_end`.
      summary: Poll for events
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The last `seq` that you have seen. `0` if absent.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
        description: Seconds to wait if there is no event yet. `0` if absent.
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
      - in: query
        name: deck
        schema:
          type: string
          x-extensible-enum:
          - french
          - german
        description: 'The deck by which `text` names the cards. An open set: `french`,
          `german`. `french` if absent.'
      - in: query
        name: text
        schema:
          type: boolean
        description: Give each event its `text`, in your language. `false` if absent.
      - in: query
        name: past_end
        schema:
          type: boolean
        description: Go on waiting once the match is over, to hear of a rematch or
          a reaction. `false` if absent.
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - following
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The events, and the match after them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    events:
                    - seq: 6
                      at: '2026-01-01T00:00:00.000Z'
                      text: You continue with the king of spades.
                      type: move_made
                      turn: 3
                      seat: 0
                      move: KS
                      by: player
                      holder: 0
                      trick: null
                    - seq: 7
                      at: '2026-01-01T00:00:00.000Z'
                      text: Ileana plays the 10 of diamonds, and you take 1 point;
                        you draw the 8 of clubs and the ace of clubs.
                      type: move_made
                      turn: 4
                      seat: 1
                      move: 10D
                      by: bot
                      holder: 0
                      trick:
                        opener: 0
                        cards:
                        - KH
                        - 7C
                        - KS
                        - 10D
                        holder: 0
                        points: 1
                        draws:
                        - seat: 0
                          count: 2
                          cards:
                          - 8C
                          - AC
                        - seat: 1
                          count: 2
                          cards: null
                    match:
                      id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      code: K7M2QX9P
                      status: playing
                      seq: 7
                      created_at: '2026-01-01T00:00:00.000Z'
                      players: 2
                      target: 2
                      rules:
                        preset: septica
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                        sides: 2
                      rated: false
                      visibility: public
                      turn_seconds: null
                      seats:
                      - seat: 0
                        side: 0
                        player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: frog
                          lookalike: false
                        bot: null
                        invited: null
                        avatar: frog
                        away: null
                        forfeits_at: null
                        outcome: null
                      - seat: 1
                        side: 1
                        player: null
                        bot:
                          level: medium
                          style: balanced
                          name: Ileana
                        invited: null
                        avatar: flower
                        away: null
                        forfeits_at: null
                        outcome: null
                      wins:
                      - 0
                      - 0
                      winner: null
                      results: []
                      game:
                        number: 1
                        commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                        removed: []
                        cutting_ranks:
                        - '7'
                        point_ranks:
                        - '10'
                        - A
                        hand_size: 4
                        stock: 20
                        hand_sizes:
                        - 4
                        - 4
                        points:
                        - 1
                        - 0
                        trick:
                          opener: 0
                          cards: []
                          holder: 0
                          points: 0
                        tricks:
                        - opener: 0
                          cards:
                          - KH
                          - 7C
                          - KS
                          - 10D
                          holder: 0
                          points: 1
                      turn:
                        number: 5
                        seat: 0
                        deciding: false
                        deadline: null
                      paused: false
                      starts_at: null
                      rematch_id: null
                      label: null
                      host: null
                      ended_at: null
                      end_reason: null
                      end_note: null
                      leading_sides: []
                      absence: stand_in
                      auto_start: true
                      check_in_seconds: null
                      prepared: false
                      played_out: false
                      rematch_of: null
                      series: null
                      tournament: null
                      join_refusal: null
                      members: null
                      you:
                        seat: 0
                        hand:
                        - 8C
                        - 9S
                        - JD
                        - AC
                        legal_moves:
                        - 8C
                        - 9S
                        - JD
                        - AC
                        outcome: null
                        rating_change: null
                        outcome_if_left: null
                    more: false
          links:
            then_make_move:
              $ref: '#/components/links/then_make_move'
            then_get_events:
              $ref: '#/components/links/then_get_events'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/export:
    get:
      operationId: export_match
      description: Anyone who can see the match may call this. The record also holds
        the game that was cut short, if the match ended during one.
      summary: Download a match that is over, with its details
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - records
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The match and its record.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchExport'
              examples:
                Example:
                  value:
                    match:
                      id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      created_at: '2026-01-01T00:00:00.000Z'
                      ended_at: '2026-01-01T00:00:00.000Z'
                      end_reason: resigned
                      seats:
                      - seat: 0
                        side: 0
                        player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: frog
                          lookalike: false
                        bot:
                          level: medium
                          style: balanced
                          name: null
                        invited: null
                        avatar: frog
                        away: resigned
                        forfeits_at: null
                        outcome: lost
                      - seat: 1
                        side: 1
                        player: null
                        bot:
                          level: medium
                          style: balanced
                          name: Ileana
                        invited: null
                        avatar: flower
                        away: null
                        forfeits_at: null
                        outcome: won
                      you:
                        seat: 0
                        outcome: lost
                        rating_change: null
                    record:
                      format: septica-record/1
                      players: 2
                      target: 2
                      games:
                      - opener: 0
                        deck:
                        - KH
                        - 7C
                        - KS
                        - 10D
                        - 9S
                        - QH
                        - JD
                        - 8S
                        - 8C
                        - KD
                        - AC
                        - QD
                        - 9D
                        - JS
                        - AS
                        - AD
                        - 9H
                        - KC
                        - JC
                        - QC
                        - 9C
                        - 7H
                        - 10H
                        - 10S
                        - 8H
                        - QS
                        - 7S
                        - 7D
                        - AH
                        - JH
                        - 8D
                        - 10C
                        moves:
                        - KH
                        - 7C
                        - KS
                        - 10D
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_finished` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_finished:
                  $ref: '#/components/examples/match_not_finished'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_finished
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/hint:
    post:
      operationId: get_hint
      description: On your turn, where you are the only person at an unrated table.
        The expert sees only what you see.
      summary: Ask the expert
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
      tags:
      - learning
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AskHintRequest'
            examples:
              Example:
                value:
                  turn: 3
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The hint.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              examples:
                Example:
                  value:
                    turn: 3
                    moves:
                    - move: KS
                      win_chance: 0.58
                      reason: Continues without spending a cutter.
                      mistake: false
                    - move: gata
                      win_chance: 0.51
                      reason: Lets a trick without points go.
                      mistake: true
        '202':
          description: A worker is on it. Send the same request again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pending'
              examples:
                Example:
                  value:
                    retry_after: 1
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated` or `hints_unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
                hints_unavailable:
                  $ref: '#/components/examples/hints_unavailable'
          x-error-codes:
          - not_seated
          - hints_unavailable
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`stale_turn` or `not_your_turn` or `match_not_playing` or
            `resigned` or `forfeited` or `played_out` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_turn:
                  $ref: '#/components/examples/stale_turn'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                match_not_playing:
                  $ref: '#/components/examples/match_not_playing'
                resigned:
                  $ref: '#/components/examples/resigned'
                forfeited:
                  $ref: '#/components/examples/forfeited'
                played_out:
                  $ref: '#/components/examples/played_out'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - stale_turn
          - not_your_turn
          - match_not_playing
          - resigned
          - forfeited
          - played_out
          - match_damaged
          links:
            then_make_move:
              $ref: '#/components/links/then_make_move'
            then_get_events:
              $ref: '#/components/links/then_get_events'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/kick:
    post:
      operationId: kick_player
      description: The host can remove a person, an invitation or a computer before
        the match starts. A removed player cannot join again. Before you retry, check
        that nobody else has taken the seat.
      summary: Free somebody's seat
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OneSeatRequest'
            examples:
              Example:
                value:
                  seat: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: waiting
                    seq: 1
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot: null
                      invited: null
                      avatar: null
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game: null
                    turn: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand: []
                      legal_moves: []
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated` or `not_host` or `checking_in`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
                not_host:
                  $ref: '#/components/examples/not_host'
                checking_in:
                  $ref: '#/components/examples/checking_in'
          x-error-codes:
          - not_seated
          - not_host
          - checking_in
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_waiting` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_waiting:
                  $ref: '#/components/examples/match_not_waiting'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_waiting
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/leave:
    post:
      operationId: leave_match
      description: 'Before the match starts, this frees your seat. During play, the
        computer takes your seat until you join again. If you have made a move and
        another person continues playing, you lose unless you return before the end.
        With `absence: forfeit` you have 60 s to return. When the last person leaves,
        the match is abandoned, except in a tournament. `you.outcome_if_left` says
        beforehand what leaving counts as. During a check-in, your seat becomes an
        invitation again.'
      summary: Leave
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: waiting
                    seq: 1
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot: null
                      invited: null
                      avatar: null
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game: null
                    turn: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
          x-error-codes:
          - not_seated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/luck:
    get:
      operationId: get_luck
      description: The `deal_chances` of a review without the rest, which is much
        quicker. The game must be finished, and a rated match must be over.
      summary: Ask how good the cards were
      parameters:
      - in: query
        name: game
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: The game's number; the last finished one if absent.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - learning
      security:
      - token: []
      responses:
        '200':
          description: Each side's chance with this deal.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Luck'
              examples:
                Example:
                  value:
                    game: 1
                    deal_chances:
                    - 0.31
                    - 0.69
        '202':
          description: A worker is on it. Send the same request again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pending'
              examples:
                Example:
                  value:
                    retry_after: 1
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
          x-error-codes:
          - not_seated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_finished` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_finished:
                  $ref: '#/components/examples/match_not_finished'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_finished
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/moves:
    post:
      operationId: make_move
      description: 'The answer comes after the move is committed. It is safe to retry:
        the same `turn` and `move` again get 200, and nothing is stored twice. A move
        also takes your seat back from the computer.'
      summary: Play a card, or say gata
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: query
        name: deck
        schema:
          type: string
          x-extensible-enum:
          - french
          - german
        description: 'The deck by which sentences name cards; `french` if absent.
          An open set: `french`, `german`.'
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MakeMoveRequest'
            examples:
              Example:
                value:
                  turn: 1
                  move: KH
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: playing
                    seq: 4
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 3
                      - 4
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards:
                        - KH
                        holder: 0
                        points: 0
                      tricks: []
                    turn:
                      number: 2
                      seat: 1
                      deciding: false
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand:
                      - 9S
                      - JD
                      - KS
                      legal_moves: []
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
          x-error-codes:
          - not_seated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`stale_turn` or `not_your_turn` or `match_not_playing` or
            `resigned` or `forfeited` or `played_out` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_turn:
                  $ref: '#/components/examples/stale_turn'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                match_not_playing:
                  $ref: '#/components/examples/match_not_playing'
                resigned:
                  $ref: '#/components/examples/resigned'
                forfeited:
                  $ref: '#/components/examples/forfeited'
                played_out:
                  $ref: '#/components/examples/played_out'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - stale_turn
          - not_your_turn
          - match_not_playing
          - resigned
          - forfeited
          - played_out
          - match_damaged
          links:
            then_make_move:
              $ref: '#/components/links/then_make_move'
            then_get_events:
              $ref: '#/components/links/then_get_events'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '422':
          description: '`illegal_move`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
          x-error-codes:
          - illegal_move
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/presence:
    get:
      operationId: get_presence
      description: A person is online while they follow the match, and for 20 s after
        that or after their last request about it. No event announces a change, so
        ask every few seconds.
      summary: Who is online
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - following
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: By seat.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Presence'
              examples:
                Example:
                  value:
                    online:
                    - true
                    - true
                    expert_warming_up: false
                    seq: 5
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/ratings:
    get:
      operationId: get_match_ratings
      description: Anyone who can see the match may call this. Someone with no rated
        match has a newcomer's rating.
      summary: Get the ratings at a table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - ratings
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The ratings.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchRatings'
              examples:
                Example:
                  value:
                    ratings:
                    - seat: 0
                      rating: 1444
                      change: -56
                      provisional: true
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/reactions:
    post:
      operationId: send_reaction
      description: Before, during or after a match, unless it was abandoned. Everyone
        gets a `reaction` event.
      summary: Greet the table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SendReactionRequest'
            examples:
              Example:
                value:
                  reaction: well_played
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: playing
                    seq: 5
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 3
                      - 3
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards:
                        - KH
                        - 7C
                        holder: 1
                        points: 0
                      tricks: []
                    turn:
                      number: 3
                      seat: 0
                      deciding: true
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand:
                      - 9S
                      - JD
                      - KS
                      legal_moves:
                      - KS
                      - gata
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
          x-error-codes:
          - not_seated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_playing` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_playing:
                  $ref: '#/components/examples/match_not_playing'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_playing
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/record:
    get:
      operationId: get_record
      description: The finished games only. A record holds no names.
      summary: Download a match
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - records
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The record.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchRecord'
              examples:
                Example:
                  value:
                    format: septica-record/1
                    players: 2
                    target: 2
                    games:
                    - opener: 0
                      deck:
                      - KH
                      - 7C
                      - KS
                      - 10D
                      - 9S
                      - QH
                      - JD
                      - 8S
                      - 8C
                      - KD
                      - AC
                      - QD
                      - 9D
                      - JS
                      - AS
                      - AD
                      - 9H
                      - KC
                      - JC
                      - QC
                      - 9C
                      - 7H
                      - 10H
                      - 10S
                      - 8H
                      - QS
                      - 7S
                      - 7D
                      - AH
                      - JH
                      - 8D
                      - 10C
                      moves:
                      - KH
                      - 7C
                      - KS
                      - 10D
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/rematch:
    post:
      operationId: rematch
      description: Answers with the next match, which has the same settings and seats.
        Everyone who asks gets the same match, unless it has been abandoned. The other
        players learn of it from `rematch_offered` and `rematch_id`, and take their
        seats by calling `rematch` too, even if they have declined before.
      summary: Play again
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchingRequest'
            examples:
              Example:
                value:
                  ask: true
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: playing
                    seq: 3
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 4
                      - 4
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards: []
                        holder: 0
                        points: 0
                      tricks: []
                    turn:
                      number: 1
                      seat: 0
                      deciding: false
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand:
                      - 9S
                      - JD
                      - KH
                      - KS
                      legal_moves:
                      - 9S
                      - JD
                      - KH
                      - KS
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated` or `kicked` or `rated_table` or `checking_in`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
                kicked:
                  $ref: '#/components/examples/kicked'
                rated_table:
                  $ref: '#/components/examples/rated_table'
                checking_in:
                  $ref: '#/components/examples/checking_in'
          x-error-codes:
          - not_seated
          - kicked
          - rated_table
          - checking_in
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_finished` or `match_full` or `match_not_waiting`
            or `declined` or `resigned` or `forfeited` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_finished:
                  $ref: '#/components/examples/match_not_finished'
                match_full:
                  $ref: '#/components/examples/match_full'
                match_not_waiting:
                  $ref: '#/components/examples/match_not_waiting'
                declined:
                  $ref: '#/components/examples/declined'
                resigned:
                  $ref: '#/components/examples/resigned'
                forfeited:
                  $ref: '#/components/examples/forfeited'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_finished
          - match_full
          - match_not_waiting
          - declined
          - resigned
          - forfeited
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/resign:
    post:
      operationId: resign_match
      description: It is a loss, and cannot be taken back. A side is out once all
        its people have resigned, and the last side left wins. Until then the computer
        plays your seat. It is safe to send again.
      summary: Give the match up
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: playing
                    seq: 5
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 3
                      - 3
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards:
                        - KH
                        - 7C
                        holder: 1
                        points: 0
                      tricks: []
                    turn:
                      number: 3
                      seat: 0
                      deciding: true
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand:
                      - 9S
                      - JD
                      - KS
                      legal_moves:
                      - KS
                      - gata
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
          x-error-codes:
          - not_seated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_playing` or `forfeited` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_playing:
                  $ref: '#/components/examples/match_not_playing'
                forfeited:
                  $ref: '#/components/examples/forfeited'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_playing
          - forfeited
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/review:
    get:
      operationId: get_review
      description: |-
        Each of your decisions in a finished game beside the expert's, judged on what you saw then. A rated match must be over.

        To try a position again, get the match with `at` one below the decision's `seq`, let the player choose, and show that move's entry in `moves`. This shows no hidden card and changes nothing.
      summary: Review a game
      parameters:
      - in: query
        name: game
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: The game's number; the last finished one if absent.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
      tags:
      - learning
      security:
      - token: []
      responses:
        '200':
          description: The review.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              examples:
                Example:
                  value:
                    game: 1
                    deal_chances:
                    - 0.31
                    - 0.69
                    decisions:
                    - turn: 3
                      seq: 6
                      move: gata
                      win_chance: 0.51
                      best_move: KS
                      best_win_chance: 0.58
                      agrees: false
                      reason: The expert continues without spending a cutter.
                      mistake: true
                      moves:
                      - move: KS
                        win_chance: 0.58
                        reason: Continues without spending a cutter.
                        mistake: false
                      - move: gata
                        win_chance: 0.51
                        reason: Lets a trick without points go.
                        mistake: true
        '202':
          description: A worker is on it. Send the same request again.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pending'
              examples:
                Example:
                  value:
                    retry_after: 1
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
          x-error-codes:
          - not_seated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_finished` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_finished:
                  $ref: '#/components/examples/match_not_finished'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_finished
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/score-sheet:
    get:
      operationId: get_score_sheet
      description: Anyone who can see the match may call this, at any time. It shows
        only cards that were played.
      summary: Get a match's score sheet
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - following
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The score sheet.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoreSheet'
              examples:
                Example:
                  value:
                    games:
                    - game: 1
                      points:
                      - 4
                      - 4
                      winner: 1
                      all_points: false
                      stake: 1
                      tricks:
                      - 7
                      - 6
                      last_trick:
                        opener: 0
                        cards:
                        - KH
                        - 7C
                        holder: 1
                        points: 0
                      text: Ileana wins the game 4–4; of the tied sides, the last
                        to take a trick wins.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/seat:
    post:
      operationId: change_seat
      description: You can do this only before the match starts. Naming your own seat
        changes nothing.
      summary: Move to a free seat
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OneSeatRequest'
            examples:
              Example:
                value:
                  seat: 1
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: waiting
                    seq: 1
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot: null
                      invited: null
                      avatar: null
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game: null
                    turn: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand: []
                      legal_moves: []
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated` or `rated_table` or `checking_in`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
                rated_table:
                  $ref: '#/components/examples/rated_table'
                checking_in:
                  $ref: '#/components/examples/checking_in'
          x-error-codes:
          - not_seated
          - rated_table
          - checking_in
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`seat_taken` or `match_not_waiting` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                seat_taken:
                  $ref: '#/components/examples/seat_taken'
                match_not_waiting:
                  $ref: '#/components/examples/match_not_waiting'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - seat_taken
          - match_not_waiting
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/start:
    post:
      operationId: start_match
      description: 'At a hosted table only the host may call this. Elsewhere any seated
        player may. Seats reserved for invited players also go to computers. A table
        with `auto_start: false` starts only by this call. If the match has already
        started, nothing changes.'
      summary: Start with computers in the free seats
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartMatchRequest'
            examples:
              Example:
                value:
                  level: medium
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: playing
                    seq: 3
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 4
                      - 4
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards: []
                        holder: 0
                        points: 0
                      tricks: []
                    turn:
                      number: 1
                      seat: 0
                      deciding: false
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand:
                      - 9S
                      - JD
                      - KH
                      - KS
                      legal_moves:
                      - 9S
                      - JD
                      - KH
                      - KS
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated` or `not_host` or `checking_in`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
                not_host:
                  $ref: '#/components/examples/not_host'
                checking_in:
                  $ref: '#/components/examples/checking_in'
          x-error-codes:
          - not_seated
          - not_host
          - checking_in
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_waiting` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_waiting:
                  $ref: '#/components/examples/match_not_waiting'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_waiting
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/stream:
    get:
      operationId: stream_events
      description: 'Server-sent events. Messages are unnamed: `id` is the last `seq`,
        and `data` is an `Update`. The first comes at once, with the current match
        even if there are no new events. A comment breaks any silence of 13 s, so
        take 30 s without a byte as a dead connection. The stream ends with the match,
        unless you send `past_end`. If it ends sooner, connect again with `Last-Event-ID`:
        you will miss nothing and see nothing twice.'
      summary: Stream events
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
        description: The `id` of the last message that you got. It outranks `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The last `seq` that you have seen. `0` if absent.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: In place of a token. It comes in the `url` of `create_ticket`.
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
      - in: query
        name: deck
        schema:
          type: string
          x-extensible-enum:
          - french
          - german
        description: 'The deck by which `text` names the cards. An open set: `french`,
          `german`. `french` if absent.'
      - in: query
        name: language
        schema:
          type: string
        description: In place of `Accept-Language`, which `EventSource` cannot set.
          Such as `ro`.
      - in: query
        name: text
        schema:
          type: boolean
        description: Give each event its `text`, in your language. `false` if absent.
      - in: query
        name: past_end
        schema:
          type: boolean
        description: Go on waiting once the match is over, to hear of a rematch or
          a reaction. `false` if absent.
      tags:
      - following
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
                description: Unnamed server-sent events. `id` is the last `seq`, and
                  `data` is an `Update` as JSON.
              examples:
                Example:
                  value: |+
                    id: 7
                    data: {"events":[{"seq":6,"at":"2026-01-01T00:00:00.000Z","text":"You continue with the king of spades.","type":"move_made","turn":3,"seat":0,"move":"KS","by":"player","holder":0,"trick":null},{"seq":7,"at":"2026-01-01T00:00:00.000Z","text":"Ileana plays the 10 of diamonds, and you take 1 point; you draw the 8 of clubs and the ace of clubs.","type":"move_made","turn":4,"seat":1,"move":"10D","by":"bot","holder":0,"trick":{"opener":0,"cards":["KH","7C","KS","10D"],"holder":0,"points":1,"draws":[{"seat":0,"count":2,"cards":["8C","AC"]},{"seat":1,"count":2,"cards":null}]}}],"match":{"id":"b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64","code":"K7M2QX9P","status":"playing","seq":7,"created_at":"2026-01-01T00:00:00.000Z","players":2,"target":2,"rules":{"preset":"septica","continuing":"opponent","last_trick":false,"ties":"void","stakes":false,"eights_cut":true,"next_opener":"rotate","sides":2},"rated":false,"visibility":"public","turn_seconds":null,"seats":[{"seat":0,"side":0,"player":{"id":"3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50","name":"Ana","tag":"8WSK","kind":"person","avatar":"frog","lookalike":false},"bot":null,"invited":null,"avatar":"frog","away":null,"forfeits_at":null,"outcome":null},{"seat":1,"side":1,"player":null,"bot":{"level":"medium","style":"balanced","name":"Ileana"},"invited":null,"avatar":"flower","away":null,"forfeits_at":null,"outcome":null}],"wins":[0,0],"winner":null,"results":[],"game":{"number":1,"commitment":"401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d","removed":[],"cutting_ranks":["7"],"point_ranks":["10","A"],"hand_size":4,"stock":20,"hand_sizes":[4,4],"points":[1,0],"trick":{"opener":0,"cards":[],"holder":0,"points":0},"tricks":[{"opener":0,"cards":["KH","7C","KS","10D"],"holder":0,"points":1}]},"turn":{"number":5,"seat":0,"deciding":false,"deadline":null},"paused":false,"starts_at":null,"rematch_id":null,"label":null,"host":null,"ended_at":null,"end_reason":null,"end_note":null,"leading_sides":[],"absence":"stand_in","auto_start":true,"check_in_seconds":null,"prepared":false,"played_out":false,"rematch_of":null,"series":null,"tournament":null,"join_refusal":null,"members":null,"you":{"seat":0,"hand":["8C","9S","JD","AC"],"legal_moves":["8C","9S","JD","AC"],"outcome":null,"rating_change":null,"outcome_if_left":null}},"more":false}

                    : still here

              x-oai-itemSchema:
                $ref: '#/components/schemas/StreamMessage'
        '204':
          description: The match is over and you have seen all of it. `EventSource`
            stops reconnecting.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/ticket:
    post:
      operationId: create_ticket
      description: |-
        A browser's `EventSource` cannot send a token, and a token must never go into a URL. `url` shows the stream as you see it, for an hour and any number of reconnects. Add `&after=` to it.

        With `spectator`, the ticket shows no hand. It works on every route that reads this match, and in `embed_url`, for as long as you may watch the match yourself. It is safe to retry.
      summary: Get a ticket, for EventSource or for spectators
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - following
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateTicketRequest'
            examples:
              Example:
                value: {}
      security:
      - token: []
      - app_key: []
      responses:
        '200':
          description: The ticket.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                Example:
                  value:
                    url: https://example.org/api/v1/matches/b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64/stream?ticket=tkt_…
                    ticket: tkt_…
                    embed_url: null
                    expires_at: '2026-01-01T01:00:00.000Z'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/{id}/wait:
    post:
      operationId: wait_longer
      description: At a waiting quick table, moves `starts_at` to 60 s from now, once
        every person there has called this. At any other waiting table it changes
        nothing. It is safe to send again.
      summary: Keep waiting for people
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The match's id.
        required: true
      tags:
      - matches
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: waiting
                    seq: 1
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot: null
                      invited: null
                      avatar: null
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game: null
                    turn: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand: []
                      legal_moves: []
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_seated` or `checking_in`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
                checking_in:
                  $ref: '#/components/examples/checking_in'
          x-error-codes:
          - not_seated
          - checking_in
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_not_waiting` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_not_waiting:
                  $ref: '#/components/examples/match_not_waiting'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_not_waiting
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/matches/join:
    post:
      operationId: join_match
      description: Partners sit opposite each other, so choose a seat to choose a
        side. If you already have a seat this changes nothing, except that it takes
        the seat back from the computer. It also accepts an invitation.
      summary: Take a seat
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinMatchRequest'
            examples:
              Example:
                value:
                  code: K7M2QX9P
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: playing
                    seq: 3
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 4
                      - 4
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards: []
                        holder: 0
                        points: 0
                      tricks: []
                    turn:
                      number: 1
                      seat: 0
                      deciding: false
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand:
                      - 9S
                      - JD
                      - KH
                      - KS
                      legal_moves:
                      - 9S
                      - JD
                      - KH
                      - KS
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`kicked` or `rated_table` or `checking_in`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                kicked:
                  $ref: '#/components/examples/kicked'
                rated_table:
                  $ref: '#/components/examples/rated_table'
                checking_in:
                  $ref: '#/components/examples/checking_in'
          x-error-codes:
          - kicked
          - rated_table
          - checking_in
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`seat_taken` or `match_full` or `match_not_waiting` or `declined`
            or `resigned` or `forfeited` or `match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                seat_taken:
                  $ref: '#/components/examples/seat_taken'
                match_full:
                  $ref: '#/components/examples/match_full'
                match_not_waiting:
                  $ref: '#/components/examples/match_not_waiting'
                declined:
                  $ref: '#/components/examples/declined'
                resigned:
                  $ref: '#/components/examples/resigned'
                forfeited:
                  $ref: '#/components/examples/forfeited'
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - seat_taken
          - match_full
          - match_not_waiting
          - declined
          - resigned
          - forfeited
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/online:
    get:
      operationId: count_online
      description: A person is online while they follow a match or their activity,
        and for 20 s after that. The count can be 5 s old.
      summary: How many people are online
      tags:
      - following
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The count.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Online'
              examples:
                Example:
                  value:
                    people: 12
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players:
    post:
      operationId: create_player
      description: Creates a player. There is no account and no password, so keep
        the token. If you lose it, only a link code or a recovery code that you asked
        for earlier can get you another.
      summary: Make a guest
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreatePlayerRequest'
            examples:
              Example:
                value:
                  name: Ana
      responses:
        '201':
          description: The guest.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
                    token: sep_…
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/players/{id}:
    get:
      operationId: get_player
      description: Returns a player's public profile. A deleted player is not found.
      summary: Anyone's profile
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The player's id.
        required: true
      tags:
      - ratings
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The profile.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicProfile'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
                    created_at: '2026-01-01T00:00:00.000Z'
                    stats:
                      matches: 31
                      wins: 17
                    ratings:
                    - players: 2
                      rating: 1712
                      matches: 24
                      provisional: false
                      best: 1740
                      rank: 1
                      matches_to_ladder: 0
                    versus:
                      wins: 1
                      losses: 3
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/{id}/matches:
    get:
      operationId: list_player_matches
      description: The public matches that the player has won or lost, newest first.
        Every rated match is public. Their seat's `outcome` says which it was.
      summary: Anyone's results
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The player's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      tags:
      - ratings
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchList'
              examples:
                Example:
                  value:
                    results:
                    - id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      code: K7M2QX9P
                      status: playing
                      seq: 5
                      created_at: '2026-01-01T00:00:00.000Z'
                      players: 2
                      target: 2
                      rules:
                        preset: septica
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                        sides: 2
                      rated: false
                      visibility: public
                      turn_seconds: null
                      seats:
                      - seat: 0
                        side: 0
                        player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: frog
                          lookalike: false
                        bot: null
                        invited: null
                        avatar: frog
                        away: null
                        forfeits_at: null
                        outcome: null
                      - seat: 1
                        side: 1
                        player: null
                        bot:
                          level: medium
                          style: balanced
                          name: Ileana
                        invited: null
                        avatar: flower
                        away: null
                        forfeits_at: null
                        outcome: null
                      wins:
                      - 0
                      - 0
                      winner: null
                      results: []
                      game:
                        number: 1
                        commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                        removed: []
                        cutting_ranks:
                        - '7'
                        point_ranks:
                        - '10'
                        - A
                        hand_size: 4
                        stock: 24
                        hand_sizes:
                        - 3
                        - 3
                        points:
                        - 0
                        - 0
                        trick:
                          opener: 0
                          cards:
                          - KH
                          - 7C
                          holder: 1
                          points: 0
                        tricks: []
                      turn:
                        number: 3
                        seat: 0
                        deciding: true
                        deadline: null
                      paused: false
                      starts_at: null
                      rematch_id: null
                      label: null
                      host: null
                      ended_at: null
                      end_reason: null
                      end_note: null
                      leading_sides: []
                      absence: stand_in
                      auto_start: true
                      check_in_seconds: null
                      prepared: false
                      played_out: false
                      rematch_of: null
                      series: null
                      tournament: null
                      join_refusal: null
                      members: null
                      you:
                        seat: 0
                        hand:
                        - 9S
                        - JD
                        - KS
                        legal_moves:
                        - KS
                        - gata
                        outcome: null
                        rating_change: null
                        outcome_if_left: null
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/{id}/ratings:
    get:
      operationId: get_rating_history
      description: The player's rated matches at one table size, newest first, each
        with the rating after it.
      summary: A rating's history
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The player's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      - in: query
        name: players
        schema:
          type: integer
          maximum: 6
          minimum: 2
        description: The table size. `2` if absent.
      tags:
      - ratings
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: A page of it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingHistory'
              examples:
                Example:
                  value:
                    results:
                    - match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      at: '2026-01-01T00:00:00.000Z'
                      won: true
                      change: 21
                      rating: 1712
                      matches: 24
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me:
    get:
      operationId: get_me
      description: Returns your profile. You can also call it to check that a stored
        token still works.
      summary: Your profile
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          description: Your profile.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
                    stats:
                      matches: 5
                      wins: 3
                    accepts_invitations: true
                    recovery_code_created_at: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    patch:
      operationId: rename_me
      description: A new name or avatar shows in all your matches, past ones too.
      summary: Change your profile
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RenamePlayerRequest'
            examples:
              Example:
                value:
                  name: Ana
      security:
      - token: []
      responses:
        '200':
          description: Your profile.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
                    stats:
                      matches: 5
                      wins: 3
                    accepts_invitations: true
                    recovery_code_created_at: null
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`name_locked`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                name_locked:
                  $ref: '#/components/examples/name_locked'
          x-error-codes:
          - name_locked
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    delete:
      operationId: delete_me
      description: Revokes your tokens and codes, leaves your open matches, and removes
        your name everywhere.
      summary: Delete yourself
      tags:
      - players
      security:
      - token: []
      responses:
        '204':
          description: Deleted.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          x-error-codes:
          - forbidden
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/blocks:
    get:
      operationId: list_blocks
      description: A match's events are the same whoever you have blocked. Use this
        list to hide their reactions.
      summary: The players you have blocked
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      tags:
      - safety
      security:
      - token: []
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockList'
              examples:
                Example:
                  value:
                    results:
                    - player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      created_at: '2026-01-01T00:00:00.000Z'
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/blocks/{id}:
    put:
      operationId: block_player
      description: They can no longer invite you, rematch you or join a table that
        you host, and an unrated quick match does not pair you with them. Their waiting
        invitations to you are declined. They are not told. It is safe to repeat.
      summary: Block a player
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The player's id.
        required: true
      tags:
      - safety
      security:
      - token: []
      responses:
        '204':
          description: They are blocked.
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    delete:
      operationId: unblock_player
      description: It is safe to repeat, even if the player was deleted. Only a malformed
        id gets 404.
      summary: Unblock a player
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The player's id.
        required: true
      tags:
      - safety
      security:
      - token: []
      responses:
        '204':
          description: They are not blocked.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/devices:
    get:
      operationId: list_devices
      description: Lists one device for each of your valid tokens.
      summary: Your devices
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeviceList'
              examples:
                Example:
                  value:
                    results:
                    - id: 6c1d9e04-2b7a-4e38-a5f1-90b3c8d7e261
                      device: Phone
                      created_at: '2026-01-01T00:00:00.000Z'
                      last_used_at: '2026-01-01T00:00:00.000Z'
                      current: true
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/devices/{id}:
    delete:
      operationId: delete_device
      description: Revokes the device's token, and ends its streams, tickets and pushes.
        An unused link code or a pending recovery code stops working too. If the device
        was stolen, also replace your recovery code.
      summary: Sign a device out
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The device.
        required: true
      tags:
      - players
      security:
      - token: []
      responses:
        '204':
          description: It is signed out.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/link-code:
    post:
      operationId: create_link_code
      description: The code works for 10 minutes, and replaces your previous one.
        The other device sends it to `sign_in`.
      summary: Get a code for another device
      tags:
      - players
      security:
      - token: []
      responses:
        '201':
          description: The code.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkCode'
              examples:
                Example:
                  value:
                    code: K7M2QX9P
                    expires_at: '2026-01-01T00:00:00.000Z'
                    url: https://example.org/#/sign-in/K7M2QX9P
                    qr: data:image/svg+xml;charset=utf-8,…
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          x-error-codes:
          - forbidden
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/opponents:
    get:
      operationId: list_opponents
      description: Lists the partners and opponents from your latest 2,000 matches,
        each once. It leaves out deleted players, and tables that never started.
      summary: The people you have played with
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpponentList'
              examples:
                Example:
                  value:
                    results:
                    - player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      last_match_at: '2026-01-01T00:00:00.000Z'
                      versus:
                        wins: 1
                        losses: 3
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/push:
    put:
      operationId: subscribe_to_push
      description: Subscribes this device, and replaces its earlier subscription.
        You are told of your turn, an invitation or a match's start while you are
        not online at that match. The message is `{type, match_id, tournament_id,
        title, body}`, in the language of this request's `Accept-Language`.
      summary: Get notifications on this device
      tags:
      - following
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SubscribeRequest'
            examples:
              Example:
                value:
                  endpoint: https://fcm.googleapis.com/fcm/send/…
                  expirationTime: null
                  keys:
                    p256dh: BNcRdreA…
                    auth: tBHItJI5…
        required: true
      security:
      - token: []
      responses:
        '204':
          description: It is subscribed.
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    delete:
      operationId: unsubscribe_from_push
      description: Ends this device's subscription. It is safe to retry.
      summary: Stop notifications on this device
      tags:
      - following
      security:
      - token: []
      responses:
        '204':
          description: It is not subscribed.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/records:
    get:
      operationId: export_records
      description: 'Your matches that are over, newest first, streamed. A line with
        `code` is a problem: `match_damaged` stands for the match that its `match_id`
        names, and `unavailable` ends an export that was cut short.'
      summary: Download all your matches
      parameters:
      - in: query
        name: details
        schema:
          type: boolean
        description: Makes each line a `MatchExport` in place of a `MatchRecord`.
          `false` if absent.
      tags:
      - records
      security:
      - token: []
      responses:
        '200':
          description: A record a line.
          content:
            application/x-ndjson:
              schema:
                type: string
                description: On each line a `MatchRecord` or a `MatchExport` as JSON,
                  or a `Problem` in its place.
              examples:
                Example:
                  value: |
                    {"format":"septica-record/1","players":2,"target":2,"games":[{"opener":0,"deck":["KH","7C","KS","10D","9S","QH","JD","8S","8C","KD","AC","QD","9D","JS","AS","AD","9H","KC","JC","QC","9C","7H","10H","10S","8H","QS","7S","7D","AH","JH","8D","10C"],"moves":["KH","7C","KS","10D"]}]}
            text/plain:
              schema:
                type: string
                description: On each line a `MatchRecord` or a `MatchExport` as JSON,
                  or a `Problem` in its place.
              examples:
                Example:
                  value: |
                    {"format":"septica-record/1","players":2,"target":2,"games":[{"opener":0,"deck":["KH","7C","KS","10D","9S","QH","JD","8S","8C","KD","AC","QD","9D","JS","AS","AD","9H","KC","JC","QC","9C","7H","10H","10S","8H","QS","7S","7D","AH","JH","8D","10C"],"moves":["KH","7C","KS","10D"]}]}
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/recovery-code:
    post:
      operationId: create_recovery_code
      description: The code replaces your previous one. Anyone who has it can sign
        in as you, any number of times. Send `pending`, so that you still have a working
        code if this answer is lost.
      summary: Get a code for when every device is lost
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateRecoveryCodeRequest'
            examples:
              Example:
                value:
                  pending: true
      security:
      - token: []
      responses:
        '201':
          description: The code.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
              examples:
                Example:
                  value:
                    code: K7M2-QX9P-4TRD-8WNB-C3HF-6ZJA-5V
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          x-error-codes:
          - forbidden
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/me/recovery-code/confirm:
    post:
      operationId: confirm_recovery_code
      description: Your previous recovery code stops working. It is safe to repeat.
      summary: Start using a pending recovery code
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmRecoveryCodeRequest'
            examples:
              Example:
                value:
                  code: K7M2-QX9P-4TRD-8WNB-C3HF-6ZJA-5V
        required: true
      security:
      - token: []
      responses:
        '204':
          description: It is now your recovery code.
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                forbidden:
                  $ref: '#/components/examples/forbidden'
          x-error-codes:
          - forbidden
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/players/sign-in:
    post:
      operationId: sign_in
      description: Returns a new token, and your other tokens still work. A link code
        is used up even if the answer is lost, so then ask for another.
      summary: Sign in on this device
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SignInRequest'
            examples:
              Example:
                value:
                  code: K7M2QX9P
                  device: Phone
        required: true
      responses:
        '201':
          description: The player, with a new token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewPlayer'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
                    token: sep_…
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/players/sign-in/preview:
    post:
      operationId: preview_sign_in
      description: It does not use the code. Call it to warn someone before another
        player replaces theirs.
      summary: Whose code this is
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PreviewSignInRequest'
            examples:
              Example:
                value:
                  code: K7M2QX9P
        required: true
      responses:
        '200':
          description: The player whom the code would sign in.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              examples:
                Example:
                  value:
                    id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    name: Ana
                    tag: 8WSK
                    kind: person
                    avatar: fox
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/push-key:
    get:
      operationId: get_push_key
      description: Returns the key that a browser needs to subscribe. The server creates
        it on first use and never changes it.
      summary: The key for Web Push
      tags:
      - following
      responses:
        '200':
          description: The key.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
              examples:
                Example:
                  value:
                    key: BOr1xPvC…
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/qr-code:
    get:
      operationId: draw_qr_code
      description: It draws only this server's own addresses, and does not check that
        a code in them exists. It counts as four cards towards your address's limit
        of drawn cards.
      summary: A QR code for an invitation
      parameters:
      - in: query
        name: screen
        schema:
          type: string
          minLength: 1
        description: What follows `#/` in the address, such as `join/K7M2QX9P` or
          `enter/K7M2QX9P`. Up to 64 letters, digits and `/?=-`.
        required: true
      tags:
      - server
      responses:
        '200':
          description: The address and its picture.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
              examples:
                Example:
                  value:
                    url: https://example.org/#/enter/K7M2QX9P
                    qr: data:image/svg+xml;charset=utf-8,…
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/quick-match:
    post:
      operationId: quick_match
      description: Seats you at a waiting quick table of that size where a person
        is online, or opens one. It is public, and played to 2 wins. When the shortest
        wait at the table runs out, computers take the free seats. Calling again while
        you wait gives the same match. Follow it while you wait, or nobody is sent
        to you. People meet people and programs meet programs. Of several rated tables,
        you get the one whose ratings are nearest to yours.
      summary: Play with whoever comes
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickMatchRequest'
            examples:
              Example:
                value:
                  players: 2
                  wait_seconds: 0
      security:
      - token: []
      responses:
        '200':
          description: The match as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Match'
              examples:
                Example:
                  value:
                    id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    code: K7M2QX9P
                    status: playing
                    seq: 3
                    created_at: '2026-01-01T00:00:00.000Z'
                    players: 2
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    rated: false
                    visibility: public
                    turn_seconds: null
                    seats:
                    - seat: 0
                      side: 0
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: frog
                        lookalike: false
                      bot: null
                      invited: null
                      avatar: frog
                      away: null
                      forfeits_at: null
                      outcome: null
                    - seat: 1
                      side: 1
                      player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                      invited: null
                      avatar: flower
                      away: null
                      forfeits_at: null
                      outcome: null
                    wins:
                    - 0
                    - 0
                    winner: null
                    results: []
                    game:
                      number: 1
                      commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
                      removed: []
                      cutting_ranks:
                      - '7'
                      point_ranks:
                      - '10'
                      - A
                      hand_size: 4
                      stock: 24
                      hand_sizes:
                      - 4
                      - 4
                      points:
                      - 0
                      - 0
                      trick:
                        opener: 0
                        cards: []
                        holder: 0
                        points: 0
                      tricks: []
                    turn:
                      number: 1
                      seat: 0
                      deciding: false
                      deadline: null
                    paused: false
                    starts_at: null
                    rematch_id: null
                    label: null
                    host: null
                    ended_at: null
                    end_reason: null
                    end_note: null
                    leading_sides: []
                    absence: stand_in
                    auto_start: true
                    check_in_seconds: null
                    prepared: false
                    played_out: false
                    rematch_of: null
                    series: null
                    tournament: null
                    join_refusal: null
                    members: null
                    you:
                      seat: 0
                      hand:
                      - 9S
                      - JD
                      - KH
                      - KS
                      legal_moves:
                      - 9S
                      - JD
                      - KH
                      - KS
                      outcome: null
                      rating_change: null
                      outcome_if_left: null
          links:
            get_match:
              $ref: '#/components/links/get_match'
            cancel_match:
              $ref: '#/components/links/cancel_match'
            decline_invitation:
              $ref: '#/components/links/decline_invitation'
            get_events:
              $ref: '#/components/links/get_events'
            export_match:
              $ref: '#/components/links/export_match'
            get_hint:
              $ref: '#/components/links/get_hint'
            kick_player:
              $ref: '#/components/links/kick_player'
            leave_match:
              $ref: '#/components/links/leave_match'
            get_luck:
              $ref: '#/components/links/get_luck'
            make_move:
              $ref: '#/components/links/make_move'
            get_presence:
              $ref: '#/components/links/get_presence'
            get_match_ratings:
              $ref: '#/components/links/get_match_ratings'
            send_reaction:
              $ref: '#/components/links/send_reaction'
            get_record:
              $ref: '#/components/links/get_record'
            rematch:
              $ref: '#/components/links/rematch'
            resign_match:
              $ref: '#/components/links/resign_match'
            get_review:
              $ref: '#/components/links/get_review'
            get_score_sheet:
              $ref: '#/components/links/get_score_sheet'
            change_seat:
              $ref: '#/components/links/change_seat'
            start_match:
              $ref: '#/components/links/start_match'
            stream_events:
              $ref: '#/components/links/stream_events'
            create_ticket:
              $ref: '#/components/links/create_ticket'
            wait_longer:
              $ref: '#/components/links/wait_longer'
            join_match:
              $ref: '#/components/links/join_match'
            get_invitation:
              $ref: '#/components/links/get_invitation'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/replays:
    post:
      operationId: replay_record
      description: Stores nothing. The last game may be unfinished. An illegal move
        is reported with its `game` and `move_number`; a wrong deck or opener, or
        a game that should not be there, is `invalid_record`. The body can also be
        a whole `MatchExport`, of which only the `record` is read.
      summary: Run a record through the engine
      tags:
      - records
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchRecordRequest'
            examples:
              Example:
                value:
                  format: septica-record/1
                  players: 2
                  target: 2
                  games:
                  - opener: 0
                    deck:
                    - KH
                    - 7C
                    - KS
                    - 10D
                    - 9S
                    - QH
                    - JD
                    - 8S
                    - 8C
                    - KD
                    - AC
                    - QD
                    - 9D
                    - JS
                    - AS
                    - AD
                    - 9H
                    - KC
                    - JC
                    - QC
                    - 9C
                    - 7H
                    - 10H
                    - 10S
                    - 8H
                    - QS
                    - 7S
                    - 7D
                    - AH
                    - JH
                    - 8D
                    - 10C
                    moves:
                    - KH
                    - 7C
                    - KS
                    - 10D
        required: true
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              examples:
                Example:
                  value:
                    wins:
                    - 0
                    - 0
                    winner: null
                    games:
                    - finished: false
                      points:
                      - 1
                      - 0
                      winner: null
                      all_points: false
                      stake: 0
                      tricks:
                      - opener: 0
                        cards:
                        - KH
                        - 7C
                        - KS
                        - 10D
                        holder: 0
                        points: 1
                      hands:
                      - - 8C
                        - 9S
                        - JD
                        - AC
                      - - 8S
                        - QH
                        - QD
                        - KD
                      legal_moves:
                      - 8C
                      - 9S
                      - JD
                      - AC
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '422':
          description: '`illegal_move` or `invalid_record`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                invalid_record:
                  $ref: '#/components/examples/invalid_record'
          x-error-codes:
          - illegal_move
          - invalid_record
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /api/v1/reports:
    post:
      operationId: report_player
      description: The operator sees the report, with the player's name as it is now.
        The player is not told. Until the operator has dealt with it, the same player,
        match and reason give the same report, and a new `note` replaces the old one.
      summary: Report a player
      tags:
      - safety
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateReportRequest'
            examples:
              Example:
                value:
                  player: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                  match: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                  reason: stalling
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The same report, which you had already made.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
              examples:
                Example:
                  value:
                    id: 6c1d9e04-2b7a-4e38-a5f1-90b3c8d7e261
                    player_id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    reason: stalling
                    note: ''
                    created_at: '2026-01-01T00:00:00.000Z'
        '201':
          description: The new report.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
              examples:
                Example:
                  value:
                    id: 6c1d9e04-2b7a-4e38-a5f1-90b3c8d7e261
                    player_id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                    match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    reason: stalling
                    note: ''
                    created_at: '2026-01-01T00:00:00.000Z'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`match_damaged`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                match_damaged:
                  $ref: '#/components/examples/match_damaged'
          x-error-codes:
          - match_damaged
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/rules:
    get:
      operationId: list_rules
      description: What `rules` can hold when a match is made. A rule that is named
        there overrides the preset.
      summary: The presets and house rules
      tags:
      - matches
      responses:
        '200':
          description: All of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleCatalog'
              examples:
                Example:
                  value:
                    presets:
                    - id: septica
                      name: Șeptică
                      meaning: The Romanian game.
                      rules:
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                    - id: sedma
                      name: Sedma
                      meaning: 'The Czech and Slovak game, for 2 to 4: the opener
                        may always continue, and the last trick scores.'
                      rules:
                        continuing: always
                        last_trick: true
                        ties: void
                        stakes: true
                        eights_cut: false
                        next_opener: winner
                    - id: zsirozas
                      name: Zsírozás
                      meaning: 'The Hungarian game, for 2 or 4: the last trick breaks
                        a tie, and a sweep counts for more.'
                      rules:
                        continuing: opponent
                        last_trick: false
                        ties: last_trick
                        stakes: true
                        eights_cut: false
                        next_opener: rotate
                    rules:
                    - id: continuing
                      name: Continuing
                      meaning: When the opener may continue a trick.
                      type: string
                      values:
                      - value: opponent
                        name: Over an opponent
                        meaning: The opener may continue when an opponent holds the
                          trick.
                      - value: others
                        name: Over anyone else
                        meaning: The opener may continue when anyone else holds the
                          trick, a partner too.
                      - value: always
                        name: Always
                        meaning: The opener may continue whoever holds the trick,
                          and says gata to end it.
                      - value: never
                        name: Never
                        meaning: A trick is one card from each player.
                    - id: last_trick
                      name: Last trick
                      meaning: Whether the last trick is worth a point.
                      type: boolean
                      values:
                      - value: 'false'
                        name: No point
                        meaning: 'Only 10s and aces score: 8 points in all.'
                      - value: 'true'
                        name: One point
                        meaning: 'The last trick is worth a point: 9 in all.'
                    - id: ties
                      name: Ties
                      meaning: What happens when the top score is shared.
                      type: string
                      values:
                      - value: void
                        name: Void
                        meaning: A tied game counts for nobody.
                      - value: last_trick
                        name: The latest trick wins
                        meaning: Of the tied sides, the last to take a trick wins.
                    - id: stakes
                      name: Stakes
                      meaning: Whether a game can be worth more than one win.
                      type: boolean
                      values:
                      - value: 'false'
                        name: One win a game
                        meaning: Every game is worth one win.
                      - value: 'true'
                        name: Double and triple
                        meaning: All the points are worth 2 wins, and all the tricks
                          3.
                    - id: sides
                      name: Sides
                      meaning: Into how many sides the players are split.
                      type: integer
                      values:
                      - value: '2'
                        name: 2 sides
                        meaning: The players form 2 equal sides, seated in turn.
                      - value: '3'
                        name: 3 sides
                        meaning: The players form 3 equal sides, seated in turn.
                      - value: '4'
                        name: 4 sides
                        meaning: The players form 4 equal sides, seated in turn.
                      - value: '5'
                        name: 5 sides
                        meaning: The players form 5 equal sides, seated in turn.
                      - value: '6'
                        name: 6 sides
                        meaning: The players form 6 equal sides, seated in turn.
                    - id: eights_cut
                      name: Eights
                      meaning: Whether 8s cut with 3, 5 or 6 players.
                      type: boolean
                      values:
                      - value: 'true'
                        name: 8s cut
                        meaning: In a deck of 30, the two 8s cut as 7s do.
                      - value: 'false'
                        name: Only 7s cut
                        meaning: An 8 is a plain card at every table.
                    - id: next_opener
                      name: Next opener
                      meaning: Who opens the next game.
                      type: string
                      values:
                      - value: rotate
                        name: In turn
                        meaning: Each game is opened by the next player.
                      - value: winner
                        name: The winner
                        meaning: The side that won a game opens the next.
                    tables:
                    - players: 2
                      sides: 2
                      possible_sides:
                      - 2
                      deck_size: 32
                    - players: 3
                      sides: 3
                      possible_sides:
                      - 3
                      deck_size: 30
                    - players: 4
                      sides: 2
                      possible_sides:
                      - 2
                      - 4
                      deck_size: 32
                    - players: 5
                      sides: 5
                      possible_sides:
                      - 5
                      deck_size: 30
                    - players: 6
                      sides: 3
                      possible_sides:
                      - 2
                      - 3
                      - 6
                      deck_size: 30
                    targets:
                    - 1
                    - 2
                    - 3
                    - 4
                    - 5
                    - 6
                    - 7
                    - 8
                    - 9
                    - 10
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
      parameters:
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
  /api/v1/tournament-codes/{code}:
    get:
      operationId: preview_tournament
      description: Shows the tournament that has this code, even a private one. It
        does not enter you.
      summary: Look at a tournament before entering
      parameters:
      - in: path
        name: code
        schema:
          type: string
        description: The tournament's code.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          description: The tournament as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                Example:
                  value:
                    id: 0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630
                    code: K7M2QX9P
                    version: '4'
                    status: playing
                    name: Friday cup
                    organiser:
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      app: null
                    format: swiss
                    team_size: 1
                    rounds: 5
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    turn_seconds: 60
                    visibility: private
                    kind: person
                    starts_at: null
                    check_in_seconds: 180
                    round_seconds: null
                    break_seconds: 30
                    created_at: '2026-01-01T00:00:00.000Z'
                    ended_at: null
                    entries: 12
                    accepts_entries: true
                    round: 1
                    round_in_play: true
                    round_ends_at: null
                    next_round_at: null
                    you:
                      organiser: true
                      entry:
                        id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                        name: Ana
                        members:
                        - player:
                            id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                            name: Ana
                            tag: 8WSK
                            kind: person
                            avatar: fox
                          bot: null
                        withdrawn: false
                      partner_code: null
                      match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments:
    get:
      operationId: list_tournaments
      description: Lists the public tournaments, newest first. With `mine`, it lists
        those that you run or have entered, and needs a token or a key.
      summary: Public tournaments, or your own
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      - in: query
        name: mine
        schema:
          type: boolean
        description: List those that you run or have entered, private ones too. `false`
          if absent.
      - in: query
        name: player
        schema:
          type: string
          format: uuid
        description: Only those that this player has entered.
      - in: query
        name: status
        schema:
          type: string
          x-extensible-enum:
          - open
          - playing
          - finished
          - cancelled
        description: 'Only the tournaments with this status. An open set: `open`,
          `playing`, `finished`, `cancelled`.'
      tags:
      - tournaments
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentList'
              examples:
                Example:
                  value:
                    results:
                    - id: 0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630
                      code: K7M2QX9P
                      version: '4'
                      status: playing
                      name: Friday cup
                      organiser:
                        player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: fox
                        app: null
                      format: swiss
                      team_size: 1
                      rounds: 5
                      target: 2
                      rules:
                        preset: septica
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                        sides: 2
                      turn_seconds: 60
                      visibility: private
                      kind: person
                      starts_at: null
                      check_in_seconds: 180
                      round_seconds: null
                      break_seconds: 30
                      created_at: '2026-01-01T00:00:00.000Z'
                      ended_at: null
                      entries: 12
                      accepts_entries: true
                      round: 1
                      round_in_play: true
                      round_ends_at: null
                      next_round_at: null
                      you:
                        organiser: true
                        entry:
                          id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                          name: Ana
                          members:
                          - player:
                              id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                              name: Ana
                              tag: 8WSK
                              kind: person
                              avatar: fox
                            bot: null
                          withdrawn: false
                        partner_code: null
                        match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    post:
      operationId: create_tournament
      description: You become its organiser. Pass its `code` to the players, and join
        with it if you want to play too. It is safe to retry with an `Idempotency-Key`.
      summary: Make a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          minLength: 1
          maxLength: 255
        description: Any text of yours, such as a UUID. The same request with the
          same key gives the same one.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateTournamentRequest'
            examples:
              Example:
                value:
                  name: Friday cup
                  format: swiss
                  rounds: 5
        required: true
      security:
      - token: []
      - app_key: []
      responses:
        '201':
          description: The tournament.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                Example:
                  value:
                    id: 0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630
                    code: K7M2QX9P
                    version: '4'
                    status: playing
                    name: Friday cup
                    organiser:
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      app: null
                    format: swiss
                    team_size: 1
                    rounds: 5
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    turn_seconds: 60
                    visibility: private
                    kind: person
                    starts_at: null
                    check_in_seconds: 180
                    round_seconds: null
                    break_seconds: 30
                    created_at: '2026-01-01T00:00:00.000Z'
                    ended_at: null
                    entries: 12
                    accepts_entries: true
                    round: 1
                    round_in_play: true
                    round_ends_at: null
                    next_round_at: null
                    you:
                      organiser: true
                      entry:
                        id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                        name: Ana
                        members:
                        - player:
                            id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                            name: Ana
                            tag: 8WSK
                            kind: person
                            avatar: fox
                          bot: null
                        withdrawn: false
                      partner_code: null
                      match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
          headers:
            Location:
              description: Its path.
              required: true
              schema:
                type: string
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '409':
          description: '`idempotency_conflict`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_conflict:
                  $ref: '#/components/examples/idempotency_conflict'
          x-error-codes:
          - idempotency_conflict
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}:
    get:
      operationId: get_tournament
      description: If you send the current `version` and `wait`, the server answers
        when something changes. Read the entries, pairings or standings again then.
      summary: A tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      - in: query
        name: version
        schema:
          type: string
        description: The `version` that you have.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
        description: Seconds to wait while `version` is still the current one. `0`
          if absent.
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - tournaments
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: The tournament as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                Example:
                  value:
                    id: 0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630
                    code: K7M2QX9P
                    version: '4'
                    status: playing
                    name: Friday cup
                    organiser:
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      app: null
                    format: swiss
                    team_size: 1
                    rounds: 5
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    turn_seconds: 60
                    visibility: private
                    kind: person
                    starts_at: null
                    check_in_seconds: 180
                    round_seconds: null
                    break_seconds: 30
                    created_at: '2026-01-01T00:00:00.000Z'
                    ended_at: null
                    entries: 12
                    accepts_entries: true
                    round: 1
                    round_in_play: true
                    round_ends_at: null
                    next_round_at: null
                    you:
                      organiser: true
                      entry:
                        id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                        name: Ana
                        members:
                        - player:
                            id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                            name: Ana
                            tag: 8WSK
                            kind: person
                            avatar: fox
                          bot: null
                        withdrawn: false
                      partner_code: null
                      match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/cancel:
    post:
      operationId: cancel_tournament
      description: For the organiser. It ends the open matches, and the results so
        far stay. It is safe to retry.
      summary: Cancel a tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - app_key: []
      responses:
        '200':
          description: The tournament as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                Example:
                  value:
                    id: 0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630
                    code: K7M2QX9P
                    version: '4'
                    status: playing
                    name: Friday cup
                    organiser:
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      app: null
                    format: swiss
                    team_size: 1
                    rounds: 5
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    turn_seconds: 60
                    visibility: private
                    kind: person
                    starts_at: null
                    check_in_seconds: 180
                    round_seconds: null
                    break_seconds: 30
                    created_at: '2026-01-01T00:00:00.000Z'
                    ended_at: null
                    entries: 12
                    accepts_entries: true
                    round: 1
                    round_in_play: true
                    round_ends_at: null
                    next_round_at: null
                    you:
                      organiser: true
                      entry:
                        id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                        name: Ana
                        members:
                        - player:
                            id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                            name: Ana
                            tag: 8WSK
                            kind: person
                            avatar: fox
                          bot: null
                        withdrawn: false
                      partner_code: null
                      match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_organiser`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_organiser:
                  $ref: '#/components/examples/not_organiser'
          x-error-codes:
          - not_organiser
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
          x-error-codes:
          - tournament_over
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/entries:
    get:
      operationId: list_entries
      description: Everyone who has entered.
      summary: A tournament's entries
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - tournaments
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryList'
              examples:
                Example:
                  value:
                    results:
                    - id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                      name: Ana
                      members:
                      - player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: fox
                        bot: null
                      withdrawn: false
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
    post:
      operationId: add_entry
      description: For the organiser. Anyone can add computers, and an app can also
        add its own players. A retry with the same players gives the same entry, but
        a retry with only computers adds another.
      summary: Add an entry
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddEntryRequest'
            examples:
              Example:
                value:
                  members:
                  - bot:
                      level: medium
        required: true
      security:
      - token: []
      - app_key: []
      responses:
        '201':
          description: The entry.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Entry'
              examples:
                Example:
                  value:
                    id: e27b9d15-6f40-4a8c-9e31-c84a0f6d2b57
                    name: Ileana
                    members:
                    - player: null
                      bot:
                        level: medium
                        style: balanced
                        name: Ileana
                    withdrawn: false
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_organiser` or `wrong_kind`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_organiser:
                  $ref: '#/components/examples/not_organiser'
                wrong_kind:
                  $ref: '#/components/examples/wrong_kind'
          x-error-codes:
          - not_organiser
          - wrong_kind
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`entries_closed` or `tournament_full` or `already_entered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                entries_closed:
                  $ref: '#/components/examples/entries_closed'
                tournament_full:
                  $ref: '#/components/examples/tournament_full'
                already_entered:
                  $ref: '#/components/examples/already_entered'
          x-error-codes:
          - entries_closed
          - tournament_full
          - already_entered
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/entries/{entry}:
    delete:
      operationId: remove_entry
      description: For the organiser. Its players cannot join again. After the start
        it counts as a withdrawal, and the entry stays in the standings. A retry changes
        nothing, but before the start gets `not_found`.
      summary: Remove an entry
      parameters:
      - in: path
        name: entry
        schema:
          type: string
          format: uuid
        description: The entry's id.
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - app_key: []
      responses:
        '204':
          description: Removed.
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_organiser`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_organiser:
                  $ref: '#/components/examples/not_organiser'
          x-error-codes:
          - not_organiser
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`tournament_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
          x-error-codes:
          - tournament_over
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/pairings:
    get:
      operationId: list_pairings
      description: Who meets whom, with the scores so far. A score is at most a few
        seconds behind its match.
      summary: A tournament's pairings
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: entry
        schema:
          type: string
          format: uuid
        description: Only this entry's.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      - in: query
        name: round
        schema:
          type: integer
          maximum: 23
          minimum: 1
        description: Only this round's. All rounds if absent.
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - tournaments
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PairingList'
              examples:
                Example:
                  value:
                    results:
                    - id: 6c1d9e04-2b7a-4e38-a5f1-90b3c8d7e261
                      round: 1
                      table: 1
                      entries:
                      - id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                        name: Ana
                        members:
                        - player:
                            id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                            name: Ana
                            tag: 8WSK
                            kind: person
                            avatar: fox
                          bot: null
                        withdrawn: false
                      - id: e27b9d15-6f40-4a8c-9e31-c84a0f6d2b57
                        name: Ileana
                        members:
                        - player: null
                          bot:
                            level: medium
                            style: balanced
                            name: Ileana
                        withdrawn: false
                      match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                      match_status: finished
                      wins:
                      - 2
                      - 1
                      winner: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                      decided_by: play
                      note: null
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/pairings/{pairing}/result:
    put:
      operationId: rule_on_pairing
      description: For the organiser. It ends a match that is still open, and otherwise
        changes only the standings. It is refused from a day after the end, and in
        a knock-out once the next round is paired. If you play in the pairing, you
        can only give it to your opponent. It is safe to retry.
      summary: Rule on a pairing
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      - in: path
        name: pairing
        schema:
          type: string
          format: uuid
        description: The pairing's id.
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingRequest'
            examples:
              Example:
                value:
                  winner: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                  note: The other phone's battery died.
        required: true
      security:
      - token: []
      - app_key: []
      responses:
        '200':
          description: The pairing.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pairing'
              examples:
                Example:
                  value:
                    id: 6c1d9e04-2b7a-4e38-a5f1-90b3c8d7e261
                    round: 1
                    table: 1
                    entries:
                    - id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                      name: Ana
                      members:
                      - player:
                          id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                          name: Ana
                          tag: 8WSK
                          kind: person
                          avatar: fox
                        bot: null
                      withdrawn: false
                    - id: e27b9d15-6f40-4a8c-9e31-c84a0f6d2b57
                      name: Ileana
                      members:
                      - player: null
                        bot:
                          level: medium
                          style: balanced
                          name: Ileana
                      withdrawn: false
                    match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
                    match_status: finished
                    wins:
                    - 2
                    - 1
                    winner: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                    decided_by: organiser
                    note: The other phone's battery died.
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`own_pairing` or `not_organiser`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                own_pairing:
                  $ref: '#/components/examples/own_pairing'
                not_organiser:
                  $ref: '#/components/examples/not_organiser'
          x-error-codes:
          - own_pairing
          - not_organiser
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`ruling_closed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                ruling_closed:
                  $ref: '#/components/examples/ruling_closed'
          x-error-codes:
          - ruling_closed
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/standings:
    get:
      operationId: list_standings
      description: They count every pairing that is decided. If a result comes in
        while you page, an entry can be missed or listed twice, and the tournament's
        `version` changes.
      summary: A tournament's standings
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: The `next_cursor` of the page before.
      - in: query
        name: entry
        schema:
          type: string
          format: uuid
        description: Only this entry's.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
        description: The maximum number of results on a page. `20` if absent.
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - tournaments
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingList'
              examples:
                Example:
                  value:
                    results:
                    - rank: 1
                      entry:
                        id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                        name: Ana
                        members:
                        - player:
                            id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                            name: Ana
                            tag: 8WSK
                            kind: person
                            avatar: fox
                          bot: null
                        withdrawn: false
                      points: 3
                      buchholz: 5
                      game_difference: 4
                      withdrawn: false
                    next: null
                    next_cursor: null
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/standings.csv:
    get:
      operationId: download_standings
      description: All the standings as CSV. A name that a spreadsheet could take
        for a formula or a number has an apostrophe before it.
      summary: The standings for a spreadsheet
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      - in: query
        name: ticket
        schema:
          type: string
          minLength: 1
        description: A spectator's ticket, in place of a token.
      tags:
      - tournaments
      security:
      - token: []
      - app_key: []
      - {}
      responses:
        '200':
          description: A header, and a line for each entry.
          content:
            text/csv:
              schema:
                type: string
                description: CSV in UTF-8, with a byte order mark.
              examples:
                Example:
                  value: "\"rank\",\"entry\",\"members\",\"points\",\"buchholz\",\"game_difference\",\"withdrawn\",\"entry_id\"\r\n1,\"Ana\",\"Ana\",3,5,4,\"no\",\"9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4\"\r\n"
          headers:
            Content-Disposition:
              description: A name for the file.
              required: true
              schema:
                type: string
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/start:
    post:
      operationId: start_tournament
      description: For the organiser, who may also start early or cut a break short.
        A pair that lacks a partner gets a `medium` computer. A large round is paired
        and its tables are opened just after the answer, so wait for the next `version`.
        A retry gets `round_in_play` until that round is over.
      summary: Start a tournament, or its next round
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      - app_key: []
      responses:
        '200':
          description: The tournament as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                Example:
                  value:
                    id: 0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630
                    code: K7M2QX9P
                    version: '4'
                    status: playing
                    name: Friday cup
                    organiser:
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      app: null
                    format: swiss
                    team_size: 1
                    rounds: 5
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    turn_seconds: 60
                    visibility: private
                    kind: person
                    starts_at: null
                    check_in_seconds: 180
                    round_seconds: null
                    break_seconds: 30
                    created_at: '2026-01-01T00:00:00.000Z'
                    ended_at: null
                    entries: 12
                    accepts_entries: true
                    round: 1
                    round_in_play: true
                    round_ends_at: null
                    next_round_at: null
                    you:
                      organiser: true
                      entry:
                        id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                        name: Ana
                        members:
                        - player:
                            id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                            name: Ana
                            tag: 8WSK
                            kind: person
                            avatar: fox
                          bot: null
                        withdrawn: false
                      partner_code: null
                      match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_organiser`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_organiser:
                  $ref: '#/components/examples/not_organiser'
          x-error-codes:
          - not_organiser
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`too_few_entries` or `round_in_play` or `tournament_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_few_entries:
                  $ref: '#/components/examples/too_few_entries'
                round_in_play:
                  $ref: '#/components/examples/round_in_play'
                tournament_over:
                  $ref: '#/components/examples/tournament_over'
          x-error-codes:
          - too_few_entries
          - round_in_play
          - tournament_over
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/ticket:
    post:
      operationId: create_tournament_ticket
      description: The ticket works on every route that reads this tournament or one
        of its matches, for as long as you may see them yourself. It shows no hand,
        and no private tournament's code. It is safe to retry.
      summary: Get a ticket for spectators of a tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CreateTournamentTicketRequest'
            examples:
              Example:
                value:
                  spectator: true
      security:
      - token: []
      - app_key: []
      responses:
        '200':
          description: The ticket.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentTicket'
              examples:
                Example:
                  value:
                    ticket: spc_…
                    url: https://example.org/api/v1/tournaments/0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630?ticket=spc_…
                    embed_url: https://example.org/embed/tournament/0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630?ticket=spc_…
                    expires_at: '2026-01-01T00:00:00.000Z'
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/{id}/withdraw:
    post:
      operationId: withdraw_from_tournament
      description: Your entry gets no more pairings. A match in play goes on, and
        one in check-in is forfeited. Before the start you simply leave the list,
        and your partner stays on it. A retry changes nothing, but before the start
        it is refused, because you are no longer an entrant.
      summary: Withdraw from a tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        description: The tournament's id.
        required: true
      tags:
      - tournaments
      security:
      - token: []
      responses:
        '200':
          description: The tournament as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                Example:
                  value:
                    id: 0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630
                    code: K7M2QX9P
                    version: '4'
                    status: playing
                    name: Friday cup
                    organiser:
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      app: null
                    format: swiss
                    team_size: 1
                    rounds: 5
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    turn_seconds: 60
                    visibility: private
                    kind: person
                    starts_at: null
                    check_in_seconds: 180
                    round_seconds: null
                    break_seconds: 30
                    created_at: '2026-01-01T00:00:00.000Z'
                    ended_at: null
                    entries: 12
                    accepts_entries: true
                    round: 1
                    round_in_play: true
                    round_ends_at: null
                    next_round_at: null
                    you:
                      organiser: true
                      entry:
                        id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                        name: Ana
                        members:
                        - player:
                            id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                            name: Ana
                            tag: 8WSK
                            kind: person
                            avatar: fox
                          bot: null
                        withdrawn: false
                      partner_code: null
                      match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`not_entered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_entered:
                  $ref: '#/components/examples/not_entered'
          x-error-codes:
          - not_entered
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tournaments/join:
    post:
      operationId: join_tournament
      description: Each of your matches then comes to your inbox as an invitation,
        which you accept with `join_match`. In a tournament of pairs, give `you.partner_code`
        to your partner. In a Swiss, this call also undoes a withdrawal. It is safe
        to retry.
      summary: Enter a tournament
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinTournamentRequest'
            examples:
              Example:
                value:
                  code: K7M2QX9P
        required: true
      security:
      - token: []
      responses:
        '200':
          description: The tournament as you now see it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                Example:
                  value:
                    id: 0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630
                    code: K7M2QX9P
                    version: '4'
                    status: playing
                    name: Friday cup
                    organiser:
                      player:
                        id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                        name: Ana
                        tag: 8WSK
                        kind: person
                        avatar: fox
                      app: null
                    format: swiss
                    team_size: 1
                    rounds: 5
                    target: 2
                    rules:
                      preset: septica
                      continuing: opponent
                      last_trick: false
                      ties: void
                      stakes: false
                      eights_cut: true
                      next_opener: rotate
                      sides: 2
                    turn_seconds: 60
                    visibility: private
                    kind: person
                    starts_at: null
                    check_in_seconds: 180
                    round_seconds: null
                    break_seconds: 30
                    created_at: '2026-01-01T00:00:00.000Z'
                    ended_at: null
                    entries: 12
                    accepts_entries: true
                    round: 1
                    round_in_play: true
                    round_ends_at: null
                    next_round_at: null
                    you:
                      organiser: true
                      entry:
                        id: 9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4
                        name: Ana
                        members:
                        - player:
                            id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
                            name: Ana
                            tag: 8WSK
                            kind: person
                            avatar: fox
                          bot: null
                        withdrawn: false
                      partner_code: null
                      match_id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '401':
          description: '`unauthenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthenticated:
                  $ref: '#/components/examples/unauthenticated'
          x-error-codes:
          - unauthenticated
        '403':
          description: '`removed` or `name_locked` or `wrong_kind`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                removed:
                  $ref: '#/components/examples/removed'
                name_locked:
                  $ref: '#/components/examples/name_locked'
                wrong_kind:
                  $ref: '#/components/examples/wrong_kind'
          x-error-codes:
          - removed
          - name_locked
          - wrong_kind
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '409':
          description: '`entries_closed` or `tournament_full` or `pair_full` or `already_entered`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                entries_closed:
                  $ref: '#/components/examples/entries_closed'
                tournament_full:
                  $ref: '#/components/examples/tournament_full'
                pair_full:
                  $ref: '#/components/examples/pair_full'
                already_entered:
                  $ref: '#/components/examples/already_entered'
          x-error-codes:
          - entries_closed
          - tournament_full
          - pair_full
          - already_entered
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
  /api/v1/tutorial:
    get:
      operationId: get_tutorial
      description: Twelve steps, which teach the preset `septica`.
      summary: The tutorial's steps
      tags:
      - learning
      responses:
        '200':
          description: The steps.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tutorial'
              examples:
                Example:
                  value:
                    steps:
                    - number: 1
                      title: The cards
                    - number: 2
                      title: Leading
                    - number: 3
                      title: Taking by rank
                    - number: 4
                      title: Cutting with a 7
                    - number: 5
                      title: Points
                    - number: 6
                      title: Continuing
                    - number: 7
                      title: Saying gata
                    - number: 8
                      title: Drawing and opening again
                    - number: 9
                      title: The last cards
                    - number: 10
                      title: 8s at 3, 5 and 6 players
                    - number: 11
                      title: Playing with a partner
                    - number: 12
                      title: Winning games and the match
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
      parameters:
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
  /api/v1/tutorial/{number}:
    post:
      operationId: play_tutorial_step
      description: 'A scripted deal on the real engine. Nothing is stored: send all
        the step''s moves each time.'
      summary: Play a step of the tutorial
      parameters:
      - in: path
        name: number
        schema:
          type: integer
          minimum: 1
          maximum: 12
        description: The step.
        required: true
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
      - in: query
        name: deck
        schema:
          type: string
          x-extensible-enum:
          - french
          - german
        description: 'The deck by which sentences name cards; `french` if absent.
          An open set: `french`, `german`.'
      tags:
      - learning
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TutorialMovesRequest'
            examples:
              Example:
                value:
                  moves: []
      responses:
        '200':
          description: Where the step stands.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TutorialProgress'
              examples:
                Example:
                  value:
                    title: The cards
                    text: 'Șeptică is played with 32 cards: 7, 8, 9, 10, jack (J),
                      queen (Q), king (K) and ace (A), in four suits. Everyone holds
                      four. Find your king and play it.'
                    feedback: null
                    done: false
                    moves: []
                    match:
                      id: 00000000-0000-0000-0000-000000000000
                      code: '00000000'
                      status: playing
                      seq: 3
                      created_at: '2026-01-01T00:00:00.000Z'
                      players: 2
                      target: 2
                      rules:
                        preset: septica
                        continuing: opponent
                        last_trick: false
                        ties: void
                        stakes: false
                        eights_cut: true
                        next_opener: rotate
                        sides: 2
                      rated: false
                      visibility: private
                      turn_seconds: null
                      seats:
                      - seat: 0
                        side: 0
                        player:
                          id: 00000000-0000-0000-0000-000000000001
                          name: You
                          tag: Y9YY
                          kind: person
                          avatar: owl
                          lookalike: false
                        bot: null
                        invited: null
                        avatar: owl
                        away: null
                        forfeits_at: null
                        outcome: null
                      - seat: 1
                        side: 1
                        player:
                          id: 00000000-0000-0000-0000-000000000002
                          name: Bogdan
                          tag: PWQ9
                          kind: person
                          avatar: owl
                          lookalike: false
                        bot: null
                        invited: null
                        avatar: cat
                        away: null
                        forfeits_at: null
                        outcome: null
                      wins:
                      - 0
                      - 0
                      winner: null
                      results: []
                      game:
                        number: 1
                        commitment: 97684b1088320570a92d70a4f236354af06991220fc03b04f6b2d18a232b70ef
                        removed: []
                        cutting_ranks:
                        - '7'
                        point_ranks:
                        - '10'
                        - A
                        hand_size: 4
                        stock: 24
                        hand_sizes:
                        - 4
                        - 4
                        points:
                        - 0
                        - 0
                        trick:
                          opener: 0
                          cards: []
                          holder: 0
                          points: 0
                        tricks: []
                      turn:
                        number: 1
                        seat: 0
                        deciding: false
                        deadline: null
                      paused: false
                      starts_at: null
                      rematch_id: null
                      label: null
                      host: null
                      ended_at: null
                      end_reason: null
                      end_note: null
                      leading_sides: []
                      absence: stand_in
                      auto_start: true
                      check_in_seconds: null
                      prepared: false
                      played_out: false
                      rematch_of: null
                      series: null
                      tournament: null
                      join_refusal: null
                      members: null
                      you:
                        seat: 0
                        hand:
                        - 9C
                        - JD
                        - QH
                        - KS
                        legal_moves:
                        - 9C
                        - JD
                        - QH
                        - KS
                        outcome: null
                        rating_change: null
                        outcome_if_left: null
                    events:
                    - seq: 1
                      at: '2026-01-01T00:00:00.000Z'
                      text: You sit down at the table.
                      type: seat_taken
                      seat: 0
                      player:
                        id: 00000000-0000-0000-0000-000000000001
                        name: You
                        tag: Y9YY
                        kind: person
                        avatar: owl
                      bot: null
                    - seq: 2
                      at: '2026-01-01T00:00:00.000Z'
                      text: Bogdan sits down at the table.
                      type: seat_taken
                      seat: 1
                      player:
                        id: 00000000-0000-0000-0000-000000000002
                        name: Bogdan
                        tag: PWQ9
                        kind: person
                        avatar: owl
                      bot: null
                    - seq: 3
                      at: '2026-01-01T00:00:00.000Z'
                      text: Game 1 is dealt, and you open; you hold the 9 of clubs,
                        the jack of diamonds, the queen of hearts and the king of
                        spades.
                      type: game_started
                      game: 1
                      opener: 0
                      removed: []
                      commitment: 97684b1088320570a92d70a4f236354af06991220fc03b04f6b2d18a232b70ef
                      hand:
                      - 9C
                      - JD
                      - QH
                      - KS
        '400':
          description: '`invalid` or `malformed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
                malformed:
                  $ref: '#/components/examples/malformed'
          x-error-codes:
          - invalid
          - malformed
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
          x-error-codes:
          - not_found
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '415':
          description: '`unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  $ref: '#/components/examples/unsupported_media_type'
          x-error-codes:
          - unsupported_media_type
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
  /healthz:
    get:
      operationId: get_health
      description: 'For load balancers and monitors. It answers within 2 s, and is
        503 while no move can be stored: the database is down, locked, read-only or
        full.'
      summary: Health
      tags:
      - server
      responses:
        '200':
          description: A move can be stored.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                Example:
                  value:
                    status: ok
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  $ref: '#/components/examples/invalid'
          x-error-codes:
          - invalid
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
          x-error-codes:
          - too_large
        '429':
          description: '`rate_limited`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          x-error-codes:
          - rate_limited
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
        '500':
          description: '`internal`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
          x-error-codes:
          - internal
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          x-error-codes:
          - unavailable
          headers:
            Retry-After:
              description: Seconds to wait before asking again.
              required: true
              schema:
                type: integer
      security: []
      parameters:
      - in: header
        name: Accept-Language
        schema:
          type: string
        description: One of `en`, `cs`, `hu`, `ro`, or a list as browsers send it.
          `Content-Language` says which you got.
components:
  examples:
    already_entered:
      summary: already_entered
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: already_entered
        detail: A player can be in only one entry of a tournament.
    checking_in:
      summary: checking_in
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: checking_in
        detail: This match is waiting for its players to check in. Its seats and its
          start are fixed.
    declined:
      summary: declined
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: declined
        detail: You have declined this match.
    entries_closed:
      summary: entries_closed
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: entries_closed
        detail: This tournament takes no more entries.
    forbidden:
      summary: forbidden
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: forbidden
        detail: An app can end only a match that it made, outside a tournament.
    forfeited:
      summary: forfeited
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: forfeited
        detail: You are out of this match, and cannot take the seat back.
    hints_unavailable:
      summary: hints_unavailable
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: hints_unavailable
        detail: Hints are given only where you are the only person at the table.
    idempotency_conflict:
      summary: idempotency_conflict
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: idempotency_conflict
        detail: You have already used this Idempotency-Key for a different request.
    illegal_move:
      summary: illegal_move
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: illegal_move
        detail: '9S cannot continue this trick: play a K or a 7, or say gata.'
        legal_moves:
        - KS
        - gata
    internal:
      summary: internal
      value:
        type: about:blank
        title: Internal Server Error
        status: 500
        code: internal
        detail: The server failed. Give its operator the X-Request-ID of this answer.
    invalid:
      summary: invalid
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: invalid
        detail: 'players: Must be a whole number from 2 to 6.'
        errors:
        - field: players
          detail: Must be a whole number from 2 to 6.
    invalid_record:
      summary: invalid_record
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_record
        detail: The deck of game 1 has KH twice.
        game: 1
    invitations_closed:
      summary: invitations_closed
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: invitations_closed
        detail: This player does not accept invitations.
        player_id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
    kicked:
      summary: kicked
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: kicked
        detail: The host has removed you from this table.
    malformed:
      summary: malformed
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: malformed
        detail: 'This is not JSON: expecting value at line 1, column 1 (“players=2”).'
    match_damaged:
      summary: match_damaged
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: match_damaged
        detail: What is stored of this match cannot be read. The operator has been
          told.
    match_full:
      summary: match_full
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: match_full
        detail: Every seat is taken.
    match_not_finished:
      summary: match_not_finished
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: match_not_finished
        detail: The match has not been played to its end.
    match_not_playing:
      summary: match_not_playing
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: match_not_playing
        detail: The match is already over.
    match_not_waiting:
      summary: match_not_waiting
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: match_not_waiting
        detail: The match is over and takes no more players.
    name_locked:
      summary: name_locked
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: name_locked
        detail: The server's operator has locked your name, so you cannot change it.
    not_entered:
      summary: not_entered
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_entered
        detail: You have not entered this tournament.
    not_found:
      summary: not_found
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: not_found
        detail: There is no such match, or it is private and you have no seat in it.
    not_host:
      summary: not_host
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_host
        detail: Only the host of a hosted table may do this.
    not_invited:
      summary: not_invited
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_invited
        detail: No seat is kept for you here.
    not_organiser:
      summary: not_organiser
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_organiser
        detail: Only the tournament's organiser may do this.
    not_seated:
      summary: not_seated
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_seated
        detail: You have no seat in this match, so you can only watch.
    not_your_turn:
      summary: not_your_turn
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_your_turn
        detail: 'It is not your turn: seat 1 is to move.'
        match:
          id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
          code: K7M2QX9P
          status: playing
          seq: 5
          created_at: '2026-01-01T00:00:00.000Z'
          players: 2
          target: 2
          rules:
            preset: septica
            continuing: opponent
            last_trick: false
            ties: void
            stakes: false
            eights_cut: true
            next_opener: rotate
            sides: 2
          rated: false
          visibility: public
          turn_seconds: null
          seats:
          - seat: 0
            side: 0
            player:
              id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
              name: Ana
              tag: 8WSK
              kind: person
              avatar: frog
              lookalike: false
            bot: null
            invited: null
            avatar: frog
            away: null
            forfeits_at: null
            outcome: null
          - seat: 1
            side: 1
            player: null
            bot:
              level: medium
              style: balanced
              name: Ileana
            invited: null
            avatar: flower
            away: null
            forfeits_at: null
            outcome: null
          wins:
          - 0
          - 0
          winner: null
          results: []
          game:
            number: 1
            commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
            removed: []
            cutting_ranks:
            - '7'
            point_ranks:
            - '10'
            - A
            hand_size: 4
            stock: 24
            hand_sizes:
            - 3
            - 3
            points:
            - 0
            - 0
            trick:
              opener: 0
              cards:
              - KH
              - 7C
              holder: 1
              points: 0
            tricks: []
          turn:
            number: 3
            seat: 0
            deciding: true
            deadline: null
          paused: false
          starts_at: null
          rematch_id: null
          label: null
          host: null
          ended_at: null
          end_reason: null
          end_note: null
          leading_sides: []
          absence: stand_in
          auto_start: true
          check_in_seconds: null
          prepared: false
          played_out: false
          rematch_of: null
          series: null
          tournament: null
          join_refusal: null
          members: null
          you:
            seat: 0
            hand:
            - 9S
            - JD
            - KS
            legal_moves:
            - KS
            - gata
            outcome: null
            rating_change: null
            outcome_if_left: null
    own_pairing:
      summary: own_pairing
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: own_pairing
        detail: You play in this pairing, so you can only give it to your opponent.
    pair_full:
      summary: pair_full
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: pair_full
        detail: This pair already has both its players.
    played_out:
      summary: played_out
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: played_out
        detail: Time is up, and the computer is finishing the match for everyone.
    rate_limited:
      summary: rate_limited
      value:
        type: about:blank
        title: Too Many Requests
        status: 429
        code: rate_limited
        detail: Too many requests with this token. Try again in 3 s.
        limit: requests
        waiting_helps: true
    rated_table:
      summary: rated_table
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: rated_table
        detail: At a rated table the server chooses who sits where. Ask for a rated
          quick match.
    removed:
      summary: removed
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: removed
        detail: The organiser has removed you from this tournament.
    resigned:
      summary: resigned
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: resigned
        detail: You have resigned, and cannot take the seat back.
    round_in_play:
      summary: round_in_play
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: round_in_play
        detail: The current round is still being played.
    ruling_closed:
      summary: ruling_closed
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: ruling_closed
        detail: A result cannot be changed once the tournament has been over for a
          day.
    seat_taken:
      summary: seat_taken
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: seat_taken
        detail: Seat 1 is taken.
    stale_turn:
      summary: stale_turn
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: stale_turn
        detail: You sent turn 1, but the match is at turn 3.
        match:
          id: b7e4a1c2-90d3-4f6a-8b15-2c7f3e9d0a64
          code: K7M2QX9P
          status: playing
          seq: 5
          created_at: '2026-01-01T00:00:00.000Z'
          players: 2
          target: 2
          rules:
            preset: septica
            continuing: opponent
            last_trick: false
            ties: void
            stakes: false
            eights_cut: true
            next_opener: rotate
            sides: 2
          rated: false
          visibility: public
          turn_seconds: null
          seats:
          - seat: 0
            side: 0
            player:
              id: 3f2b8c1e-5a47-4d09-9c63-7e1d2a9b4f50
              name: Ana
              tag: 8WSK
              kind: person
              avatar: frog
              lookalike: false
            bot: null
            invited: null
            avatar: frog
            away: null
            forfeits_at: null
            outcome: null
          - seat: 1
            side: 1
            player: null
            bot:
              level: medium
              style: balanced
              name: Ileana
            invited: null
            avatar: flower
            away: null
            forfeits_at: null
            outcome: null
          wins:
          - 0
          - 0
          winner: null
          results: []
          game:
            number: 1
            commitment: 401e5c542817b67ef41ed20ecb32e5beaff1d6031a434aaac3a5eeb84e4d8e7d
            removed: []
            cutting_ranks:
            - '7'
            point_ranks:
            - '10'
            - A
            hand_size: 4
            stock: 24
            hand_sizes:
            - 3
            - 3
            points:
            - 0
            - 0
            trick:
              opener: 0
              cards:
              - KH
              - 7C
              holder: 1
              points: 0
            tricks: []
          turn:
            number: 3
            seat: 0
            deciding: true
            deadline: null
          paused: false
          starts_at: null
          rematch_id: null
          label: null
          host: null
          ended_at: null
          end_reason: null
          end_note: null
          leading_sides: []
          absence: stand_in
          auto_start: true
          check_in_seconds: null
          prepared: false
          played_out: false
          rematch_of: null
          series: null
          tournament: null
          join_refusal: null
          members: null
          you:
            seat: 0
            hand:
            - 9S
            - JD
            - KS
            legal_moves:
            - KS
            - gata
            outcome: null
            rating_change: null
            outcome_if_left: null
    too_few_entries:
      summary: too_few_entries
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: too_few_entries
        detail: A tournament needs at least two entries to start.
    too_large:
      summary: too_large
      value:
        type: about:blank
        title: Content Too Large
        status: 413
        code: too_large
        detail: The body is over the limit of 524288 bytes.
    tournament_full:
      summary: tournament_full
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: tournament_full
        detail: This tournament is full. Its limit of entries is 24.
    tournament_over:
      summary: tournament_over
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: tournament_over
        detail: This tournament is over.
    unauthenticated:
      summary: unauthenticated
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: unauthenticated
        detail: 'Send “Authorization: Bearer TOKEN”. POST /api/v1/players gives a
          token.'
    unavailable:
      summary: unavailable
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: unavailable
        detail: The database is not answering. Send the request again shortly.
    unsupported_media_type:
      summary: unsupported_media_type
      value:
        type: about:blank
        title: Unsupported Media Type
        status: 415
        code: unsupported_media_type
        detail: The body is sent as text/plain.
    wrong_kind:
      summary: wrong_kind
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: wrong_kind
        detail: This tournament is for people, and not for bots.
  schemas:
    Activity:
      type: object
      description: Your matches as they stand. In each list, the match that changed
        last comes first.
      properties:
        version:
          type: string
          description: An opaque value that changes with the lists' matches and with
            `push_subscribed`.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The matches to which you are invited.
        matches:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The waiting and playing matches in which you have a seat.
        ended:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: Your last 5 matches that ended in the past 7 days.
        push_subscribed:
          type: boolean
          description: This device gets Web Push. It turns false if the push service
            ends the subscription.
      required:
      - ended
      - invitations
      - matches
      - push_subscribed
      - version
    AddEntryRequest:
      type: object
      description: An entry that the organiser adds.
      properties:
        name:
          type: string
          description: If absent, it goes by its members' names.
        members:
          type: array
          items:
            $ref: '#/components/schemas/NewMemberRequest'
          description: One, or two for a pair.
      required:
      - members
      additionalProperties: false
    AppLink:
      type: object
      description: A link for one of your users.
      properties:
        url:
          type: string
          description: Whoever opens it first plays as that user, so send it to them
            alone.
        expires_at:
          type: string
          format: date-time
      required:
      - expires_at
      - url
    AppPlayer:
      type: object
      description: One of an app's players, with a token to play as them.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        tag:
          type: string
          description: Four characters, fixed for a player, that tell namesakes apart.
        kind:
          type: string
          description: '`bot` is somebody''s program, as opposed to the server''s
            own computer players. An open set: `person`, `bot`.'
          x-extensible-enum:
          - person
          - bot
        avatar:
          type: string
          description: 'A drawn face. `list_avatars` has its picture. An open set:
            `fox`, `bear`, `owl`, `cat`, `rooster`, `sheep`, `frog`, `hare`, `headscarf`,
            `flower`, `braids`, `curls`, `bun`, `beret`, `moustache`, `straw_hat`,
            `spectacles`, `cap`, `beard`, `sunglasses`.'
          x-extensible-enum:
          - fox
          - bear
          - owl
          - cat
          - rooster
          - sheep
          - frog
          - hare
          - headscarf
          - flower
          - braids
          - curls
          - bun
          - beret
          - moustache
          - straw_hat
          - spectacles
          - cap
          - beard
          - sunglasses
        token:
          type: string
          description: An ordinary player's token. Earlier tokens work until they
            expire.
        expires_at:
          type: string
          format: date-time
      required:
      - avatar
      - expires_at
      - id
      - kind
      - name
      - tag
      - token
    AppSeatRequest:
      type: object
      description: One of the app's players, a computer, or an open seat.
      properties:
        external_id:
          type: string
          minLength: 1
        bot:
          $ref: '#/components/schemas/StartMatchRequest'
        open:
          type: boolean
          description: Anyone who has the match's `code` may take the seat.
      additionalProperties: false
    AskHintRequest:
      type: object
      description: The turn that you want a hint for.
      properties:
        turn:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The Match's `turn.number`.
      required:
      - turn
      additionalProperties: false
    AvatarCatalog:
      type: object
      description: Every face.
      properties:
        avatars:
          type: array
          items:
            $ref: '#/components/schemas/NamedAvatar'
      required:
      - avatars
    Block:
      type: object
      description: A player whom you have blocked.
      properties:
        player:
          $ref: '#/components/schemas/Player'
        created_at:
          type: string
          format: date-time
          description: When you blocked them.
      required:
      - created_at
      - player
    BlockList:
      type: object
      description: Your blocks, newest first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Block'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
      required:
      - next
      - next_cursor
      - results
    Bot:
      type: object
      description: A computer player.
      properties:
        level:
          $ref: '#/components/schemas/Level'
        style:
          $ref: '#/components/schemas/Style'
        name:
          type:
          - string
          - 'null'
          description: What to call it, such as `Ileana`. Null while it stands in
            for a person.
      required:
      - level
      - name
      - style
    BotCatalog:
      type: object
      description: Any level goes with any style.
      properties:
        levels:
          type: array
          items:
            $ref: '#/components/schemas/BotLevel'
        styles:
          type: array
          items:
            $ref: '#/components/schemas/BotStyle'
      required:
      - levels
      - styles
    BotLevel:
      type: object
      description: How well a computer plays.
      properties:
        name:
          $ref: '#/components/schemas/Wording'
        description:
          $ref: '#/components/schemas/Wording'
        id:
          $ref: '#/components/schemas/Level'
      required:
      - description
      - id
      - name
    BotSeatRequest:
      type: object
      description: A computer player to seat.
      properties:
        level:
          allOf:
          - $ref: '#/components/schemas/Level'
          description: '`medium` if absent.'
        style:
          allOf:
          - $ref: '#/components/schemas/Style'
          description: '`balanced` if absent.'
        seat:
          type:
          - integer
          - 'null'
          maximum: 5
          minimum: 0
          description: If absent, the lowest seat that is left after yours.
      additionalProperties: false
    BotStyle:
      type: object
      description: In what manner a computer plays.
      properties:
        name:
          $ref: '#/components/schemas/Wording'
        description:
          $ref: '#/components/schemas/Wording'
        id:
          $ref: '#/components/schemas/Style'
      required:
      - description
      - id
      - name
    Card:
      enum:
      - 7H
      - 7D
      - 7C
      - 7S
      - 8H
      - 8D
      - 8C
      - 8S
      - 9H
      - 9D
      - 9C
      - 9S
      - 10H
      - 10D
      - 10C
      - 10S
      - JH
      - JD
      - JC
      - JS
      - QH
      - QD
      - QC
      - QS
      - KH
      - KD
      - KC
      - KS
      - AH
      - AD
      - AC
      - AS
      type: string
      description: 'A rank, then a suit: hearts, diamonds, clubs or spades.'
      x-enum-varnames:
      - SEVEN_OF_HEARTS
      - SEVEN_OF_DIAMONDS
      - SEVEN_OF_CLUBS
      - SEVEN_OF_SPADES
      - EIGHT_OF_HEARTS
      - EIGHT_OF_DIAMONDS
      - EIGHT_OF_CLUBS
      - EIGHT_OF_SPADES
      - NINE_OF_HEARTS
      - NINE_OF_DIAMONDS
      - NINE_OF_CLUBS
      - NINE_OF_SPADES
      - TEN_OF_HEARTS
      - TEN_OF_DIAMONDS
      - TEN_OF_CLUBS
      - TEN_OF_SPADES
      - JACK_OF_HEARTS
      - JACK_OF_DIAMONDS
      - JACK_OF_CLUBS
      - JACK_OF_SPADES
      - QUEEN_OF_HEARTS
      - QUEEN_OF_DIAMONDS
      - QUEEN_OF_CLUBS
      - QUEEN_OF_SPADES
      - KING_OF_HEARTS
      - KING_OF_DIAMONDS
      - KING_OF_CLUBS
      - KING_OF_SPADES
      - ACE_OF_HEARTS
      - ACE_OF_DIAMONDS
      - ACE_OF_CLUBS
      - ACE_OF_SPADES
    CardCatalog:
      type: object
      description: The decks, the default first.
      properties:
        decks:
          type: array
          items:
            $ref: '#/components/schemas/CardDeck'
      required:
      - decks
    CardDeck:
      type: object
      description: One way to draw and name the 32 cards.
      properties:
        deck:
          type: string
          description: 'The value for `deck=`. An open set: `french`, `german`.'
          x-extensible-enum:
          - french
          - german
        name:
          type: string
          description: In your language.
        back:
          type: string
          description: The URL of the picture of a card's back.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/NamedCard'
      required:
      - back
      - cards
      - deck
      - name
    ClockResetEvent:
      type: object
      description: The server was down while this seat's clock ran, so the seat has
        a whole turn from now.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: clock_reset
        seat:
          type: integer
      required:
      - at
      - seat
      - seq
      - text
      - type
    ConfirmRecoveryCodeRequest:
      type: object
      description: The proof that a pending recovery code has reached you.
      properties:
        code:
          type: string
          minLength: 1
          description: The code from `create_recovery_code`.
      required:
      - code
      additionalProperties: false
    ControlChangedEvent:
      type: object
      description: The computer took over a person's seat, or gave it back.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: control_changed
        seat:
          type: integer
        bot:
          oneOf:
          - $ref: '#/components/schemas/Bot'
          - type: 'null'
          description: Null when the person is back.
        reason:
          type: string
          x-extensible-enum:
          - timeout
          - left
          - returned
          - resigned
          - removed
          description: 'An open set: `timeout`, `left`, `returned`, `resigned`, `removed`.'
      required:
      - at
      - bot
      - reason
      - seat
      - seq
      - text
      - type
    CreateAppLinkRequest:
      type: object
      description: Whom the link signs in, and where it leads. By default that is
        the first screen.
      properties:
        external_id:
          type: string
          minLength: 1
        match:
          type: string
          format: uuid
          description: A match that the player may watch or join.
        tournament:
          type: string
          format: uuid
          description: A tournament that the player may watch or enter.
        expires_in:
          type: integer
          maximum: 604800
          minimum: 1
          description: In seconds. `86400` if absent.
      required:
      - external_id
      additionalProperties: false
    CreateAppMatchRequest:
      type: object
      description: A match among an app's players.
      properties:
        players:
          type: integer
          maximum: 6
          minimum: 2
          description: The number of `seats`.
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          description: The wins that take the match. `2` if absent.
        visibility:
          allOf:
          - $ref: '#/components/schemas/Visibility'
          description: Anyone can watch a public match. `private` if absent.
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 86400
          minimum: 5
          description: 'Null for no clock. If absent: 60 where two or more seats are
            left to people, else none.'
        rules:
          allOf:
          - $ref: '#/components/schemas/HouseRulesRequest'
          description: Those of Șeptică if absent.
        absence:
          type: string
          x-extensible-enum:
          - stand_in
          - forfeit
          description: 'With `stand_in` the computer plays for someone who is away,
            for as long as it takes. With `forfeit`, a side is also out once all its
            people have been away for 60 s while an opponent waits. An open set: `stand_in`,
            `forfeit`. `stand_in` if absent.'
        deals:
          type: array
          items:
            $ref: '#/components/schemas/PreparedGameRequest'
          description: The decks of the first games. Later games are shuffled. Such
            a match counts in no statistics. A player may prepare deals only against
            computers.
        label:
          type: string
          minLength: 1
          description: Your own name for the match. Players can see it.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/AppSeatRequest'
          description: In playing order, with at least one player.
        check_in_seconds:
          type:
          - integer
          - 'null'
          maximum: 604800
          minimum: 5
          description: The match waits this long for each player to join. A side with
            nobody present is then out. If absent, the players are seated at once.
      required:
      - seats
      additionalProperties: false
    CreateMatchRequest:
      type: object
      description: A new match.
      properties:
        players:
          type: integer
          maximum: 6
          minimum: 2
          description: The number of seats. `2` if absent.
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          description: The wins that take the match. `2` if absent.
        visibility:
          allOf:
          - $ref: '#/components/schemas/Visibility'
          description: Anyone can watch a public match. `private` if absent.
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 86400
          minimum: 5
          description: 'Null for no clock. If absent: 60 where two or more seats are
            left to people, else none.'
        rules:
          allOf:
          - $ref: '#/components/schemas/HouseRulesRequest'
          description: Those of Șeptică if absent.
        absence:
          type: string
          x-extensible-enum:
          - stand_in
          - forfeit
          description: 'With `stand_in` the computer plays for someone who is away,
            for as long as it takes. With `forfeit`, a side is also out once all its
            people have been away for 60 s while an opponent waits. An open set: `stand_in`,
            `forfeit`. `stand_in` if absent.'
        deals:
          type: array
          items:
            $ref: '#/components/schemas/PreparedGameRequest'
          description: The decks of the first games. Later games are shuffled. Such
            a match counts in no statistics. A player may prepare deals only against
            computers.
        hosted:
          type: boolean
          description: Whether only you, as its host, may start it and remove players.
            `false` if absent.
        auto_start:
          type: boolean
          description: If false, a full table waits for your `start`. It needs `hosted`.
            `true` if absent.
        bots:
          type: array
          items:
            $ref: '#/components/schemas/BotSeatRequest'
          description: Fewer than `players`.
        invite:
          type: array
          items:
            $ref: '#/components/schemas/InviteSeatRequest'
          description: With `bots`, fewer than `players`.
      additionalProperties: false
    CreatePlayerRequest:
      type: object
      description: A new guest.
      properties:
        name:
          type:
          - string
          - 'null'
          description: Any script, but no control characters, and no word that the
            operator forbids. Stored as NFC, without invisible characters. One is
            made up if it is absent or blank.
        kind:
          type: string
          x-extensible-enum:
          - person
          - bot
          description: '`bot` for a program. It is shown at every table, and never
            changes. An open set: `person`, `bot`. `person` if absent.'
        device:
          type: string
          description: What to call this device in your list of them.
      additionalProperties: false
    CreateRecoveryCodeRequest:
      type: object
      description: When the new code takes the old one's place.
      properties:
        pending:
          type: boolean
          description: If true, the old code keeps working, and the new one does not
            work, until you send the new one to `confirm_recovery_code`. You have
            a day to do that. `false` if absent.
      additionalProperties: false
    CreateReportRequest:
      type: object
      description: A complaint about a player.
      properties:
        player:
          type: string
          format: uuid
          description: The id of the player whom you report.
        match:
          type: string
          format: uuid
          description: The id of the match in which it happened.
        reason:
          type: string
          x-extensible-enum:
          - name
          - cheating
          - stalling
          - harassment
          - other
          description: 'What is wrong. `name` means that the name is offensive. An
            open set: `name`, `cheating`, `stalling`, `harassment`, `other`.'
        note:
          type: string
          description: What happened, in your own words. Only operators read it.
      required:
      - player
      - reason
      additionalProperties: false
    CreateTicketRequest:
      type: object
      description: What the ticket is for.
      properties:
        spectator:
          type: boolean
          description: Ask for a ticket that shows no hand, and so can be published.
            An app always gets one. `false` if absent.
        expires_in:
          type: integer
          maximum: 2592000
          minimum: 1
          description: For a spectator's ticket, in seconds. A day if absent.
      additionalProperties: false
    CreateTournamentRequest:
      type: object
      description: A new tournament.
      properties:
        name:
          type: string
          description: Plain text.
        format:
          type: string
          x-extensible-enum:
          - swiss
          - round_robin
          - knockout
          description: 'An open set: `swiss`, `round_robin`, `knockout`. `swiss` if
            absent.'
        team_size:
          type: integer
          maximum: 2
          minimum: 1
          description: 1 for single players, and 2 for pairs. `1` if absent.
        rounds:
          type: integer
          maximum: 15
          minimum: 1
          description: Only for a Swiss. 5 if absent.
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          description: The wins that take a match. `2` if absent.
        rules:
          allOf:
          - $ref: '#/components/schemas/HouseRulesRequest'
          description: Those of Șeptică if absent.
        turn_seconds:
          type: integer
          maximum: 86400
          minimum: 5
          description: A tournament always has a clock. `60` if absent.
        visibility:
          allOf:
          - $ref: '#/components/schemas/Visibility'
          description: Anyone can find and enter a public one. `private` if absent.
        kind:
          type: string
          x-extensible-enum:
          - person
          - bot
          - any
          description: 'Which players may enter. An open set: `person`, `bot`, `any`.
            `person` if absent.'
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Within a year. If absent, you start it.
        check_in_seconds:
          type: integer
          maximum: 604800
          minimum: 5
          description: How long each round waits for its players. `180` if absent.
        round_seconds:
          type:
          - integer
          - 'null'
          maximum: 2592000
          minimum: 60
          description: After this long, the computer finishes a round's matches. No
            limit if absent.
        break_seconds:
          type:
          - integer
          - 'null'
          maximum: 604800
          minimum: 0
          description: Between rounds. With null, you start each round. `30` if absent.
      required:
      - name
      additionalProperties: false
    CreateTournamentTicketRequest:
      type: object
      description: How long the ticket works.
      properties:
        spectator:
          type: boolean
          description: A tournament's ticket is always a spectator's. `true` if absent.
        expires_in:
          type: integer
          maximum: 2592000
          minimum: 1
          description: In seconds. `86400` if absent.
      additionalProperties: false
    DeadlineResetEvent:
      type: object
      description: The server was down during a check-in or a countdown to a forfeit,
        so the absent get more time.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: deadline_reset
        until:
          type: string
          format: date-time
          description: The new `starts_at` or `forfeits_at`.
      required:
      - at
      - seq
      - text
      - type
      - until
    Decision:
      type: object
      description: One of your moves beside the expert's choice.
      properties:
        turn:
          type: integer
        seq:
          type: integer
          description: Of your move's event. `get_match` with `at` one lower shows
            what you saw.
        move:
          $ref: '#/components/schemas/Move'
        win_chance:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: After your move, counted as in `RatedMove`.
        best_move:
          $ref: '#/components/schemas/Move'
        best_win_chance:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: After the expert's.
        agrees:
          type: boolean
          description: Your move is the expert's, or as good.
        reason:
          type: string
          description: Why `best_move`, said of the expert, in your language.
        mistake:
          type: boolean
          description: The gap is beyond the estimate's noise. With neither this nor
            `agrees`, it is too close to call.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RatedMove'
          description: Every legal move, the best first, to judge another try at this
            position.
      required:
      - agrees
      - best_move
      - best_win_chance
      - mistake
      - move
      - moves
      - reason
      - seq
      - turn
      - win_chance
    DeclinedEvent:
      type: object
      description: An invited player said no. The seat is free, except during a check-in.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: declined
        seat:
          type: integer
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
      required:
      - at
      - player
      - seat
      - seq
      - text
      - type
    DeviceList:
      type: object
      description: Devices, newest first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/OwnDevice'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
      required:
      - next
      - next_cursor
      - results
    Draw:
      type: object
      description: What one seat drew.
      properties:
        seat:
          type: integer
        count:
          type: integer
          description: The number of cards drawn.
        cards:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
          description: Null unless the seat is yours.
      required:
      - cards
      - count
      - seat
    EndAppMatchRequest:
      type: object
      description: The organiser's decision on a match.
      properties:
        winner:
          type:
          - integer
          - 'null'
          maximum: 5
          minimum: 0
          description: A side, or null to cancel the match.
        note:
          type: string
          description: The reason, in plain text. Spectators see it too.
      required:
      - winner
      additionalProperties: false
    EndedTrick:
      type: object
      description: A trick that has been collected, and the draws that followed.
      properties:
        opener:
          type: integer
          description: The seat that leads.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In the order played; empty before the lead.
        holder:
          type: integer
          description: The seat that takes the trick as it stands.
        points:
          type: integer
          description: The 10s and aces in it.
        draws:
          type: array
          items:
            $ref: '#/components/schemas/Draw'
          description: The holder first; empty once the stock is.
      required:
      - cards
      - draws
      - holder
      - opener
      - points
    Entry:
      type: object
      description: 'One competitor in a tournament: a single player or a pair.'
      properties:
        id:
          type: string
          format: uuid
        name:
          type:
          - string
          - 'null'
          description: The name that it was given, or else its members' names. Null
            if they are all deleted or banned. Show it as plain text.
        members:
          type: array
          items:
            $ref: '#/components/schemas/EntryMember'
          description: A pair has only one while it waits for a partner.
        withdrawn:
          type: boolean
      required:
      - id
      - members
      - name
      - withdrawn
    EntryList:
      type: object
      description: Entries, in order of entry until the start, and then in order of
        seeding.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
      required:
      - next
      - next_cursor
      - results
    EntryMember:
      type: object
      description: A player or a computer. One of the two is null.
      properties:
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        bot:
          oneOf:
          - $ref: '#/components/schemas/Bot'
          - type: 'null'
      required:
      - bot
      - player
    Event:
      oneOf:
      - $ref: '#/components/schemas/SeatTakenEvent'
      - $ref: '#/components/schemas/SeatLeftEvent'
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/MoveMadeEvent'
      - $ref: '#/components/schemas/GameEndedEvent'
      - $ref: '#/components/schemas/MatchEndedEvent'
      - $ref: '#/components/schemas/ControlChangedEvent'
      - $ref: '#/components/schemas/ReactionEvent'
      - $ref: '#/components/schemas/RematchOfferedEvent'
      - $ref: '#/components/schemas/InvitedEvent'
      - $ref: '#/components/schemas/DeclinedEvent'
      - $ref: '#/components/schemas/ClockResetEvent'
      - $ref: '#/components/schemas/HostStartedEvent'
      - $ref: '#/components/schemas/WaitedLongerEvent'
      - $ref: '#/components/schemas/DeadlineResetEvent'
      - $ref: '#/components/schemas/ForfeitedEvent'
      - $ref: '#/components/schemas/PlayedOutEvent'
      - $ref: '#/components/schemas/UnknownEvent'
      discriminator:
        propertyName: type
        mapping:
          seat_taken: '#/components/schemas/SeatTakenEvent'
          seat_left: '#/components/schemas/SeatLeftEvent'
          game_started: '#/components/schemas/GameStartedEvent'
          move_made: '#/components/schemas/MoveMadeEvent'
          game_ended: '#/components/schemas/GameEndedEvent'
          match_ended: '#/components/schemas/MatchEndedEvent'
          control_changed: '#/components/schemas/ControlChangedEvent'
          reaction: '#/components/schemas/ReactionEvent'
          rematch_offered: '#/components/schemas/RematchOfferedEvent'
          invited: '#/components/schemas/InvitedEvent'
          declined: '#/components/schemas/DeclinedEvent'
          clock_reset: '#/components/schemas/ClockResetEvent'
          host_started: '#/components/schemas/HostStartedEvent'
          waited_longer: '#/components/schemas/WaitedLongerEvent'
          deadline_reset: '#/components/schemas/DeadlineResetEvent'
          forfeited: '#/components/schemas/ForfeitedEvent'
          played_out: '#/components/schemas/PlayedOutEvent'
      description: Something that happened. Skip a `type` that you do not know.
    ExportedMatch:
      type: object
      description: Which match a record is of.
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        end_reason:
          type:
          - string
          - 'null'
          description: 'Why it ended. An open set: `won`, `resigned`, `deserted`,
            `expired`, `operator`, `forfeit`, `organiser`, `cancelled`.'
          x-extensible-enum:
          - won
          - resigned
          - deserted
          - expired
          - operator
          - forfeit
          - organiser
          - cancelled
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        you:
          oneOf:
          - $ref: '#/components/schemas/ExportedResult'
          - type: 'null'
          description: Null for a spectator.
      required:
      - created_at
      - end_reason
      - ended_at
      - id
      - seats
      - you
    ExportedResult:
      type: object
      description: How a match ended for you.
      properties:
        seat:
          type: integer
          description: Your seat.
        outcome:
          type:
          - string
          - 'null'
          description: 'Null if the match did not count for you. An open set: `won`,
            `lost`.'
          x-extensible-enum:
          - won
          - lost
        rating_change:
          type:
          - integer
          - 'null'
          description: Null if the match did not change your rating.
      required:
      - outcome
      - rating_change
      - seat
    Fault:
      type: object
      description: A part of the server that is not well.
      properties:
        part:
          type: string
          description: '`turns` means that matches are waiting for the server. An
            open set: `database`, `redis`, `worker`, `sweeper`, `turns`.'
          x-extensible-enum:
          - database
          - redis
          - worker
          - sweeper
          - turns
        detail:
          type: string
      required:
      - detail
      - part
    FieldError:
      type: object
      description: One wrong field.
      properties:
        field:
          type: string
          description: A path such as `bots[0].level`; empty for the whole body.
        detail:
          type: string
      required:
      - detail
      - field
    ForfeitedEvent:
      type: object
      description: A side is out, and its people cannot come back. If the match goes
        on, the computer plays for them.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: forfeited
        side:
          type: integer
      required:
      - at
      - seq
      - side
      - text
      - type
    Game:
      type: object
      description: The game in play, or the last one.
      properties:
        number:
          type: integer
          description: From 1.
        commitment:
          type: string
          description: Hex SHA-256 of `salt + ":" + ",".join(deck)`; `game_ended`
            reveals both.
        removed:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: The two 8s left out at 3, 5 and 6 players.
        cutting_ranks:
          type: array
          items:
            $ref: '#/components/schemas/Rank'
          description: The ranks that cut any lead. The lead's own rank cuts it too.
        point_ranks:
          type: array
          items:
            $ref: '#/components/schemas/Rank'
          description: The ranks that are worth a point each.
        hand_size:
          type: integer
          description: The cards in a full hand.
        stock:
          type: integer
          description: Cards left to draw.
        hand_sizes:
          type: array
          items:
            type: integer
          description: By seat.
        points:
          type: array
          items:
            type: integer
          description: By side.
        trick:
          allOf:
          - $ref: '#/components/schemas/Trick'
          description: The one in play. Before the lead, its `holder` is its opener.
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/Trick'
          description: The finished tricks.
      required:
      - commitment
      - cutting_ranks
      - hand_size
      - hand_sizes
      - number
      - point_ranks
      - points
      - removed
      - stock
      - trick
      - tricks
    GameEndedEvent:
      type: object
      description: A game ended. `deck` and `salt` let you check its commitment.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        game:
          type: integer
          description: From 1.
        points:
          type: array
          items:
            type: integer
          description: By side.
        winner:
          type:
          - integer
          - 'null'
          description: A side; null for a void game.
        all_points:
          type: boolean
          description: 'One side took all the points: 8, or 9 where the last trick
            is one.'
        stake:
          type: integer
          description: 'What it added to its winner''s `wins`: 0 if void, 2 or 3 only
            with `rules.stakes`.'
        type:
          type: string
          const: game_ended
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: From the top.
        salt:
          type: string
          description: 128 random bits, in hex.
      required:
      - all_points
      - at
      - deck
      - game
      - points
      - salt
      - seq
      - stake
      - text
      - type
      - winner
    GameResult:
      type: object
      description: How a game ended.
      properties:
        game:
          type: integer
          description: From 1.
        points:
          type: array
          items:
            type: integer
          description: By side.
        winner:
          type:
          - integer
          - 'null'
          description: A side; null for a void game.
        all_points:
          type: boolean
          description: 'One side took all the points: 8, or 9 where the last trick
            is one.'
        stake:
          type: integer
          description: 'What it added to its winner''s `wins`: 0 if void, 2 or 3 only
            with `rules.stakes`.'
      required:
      - all_points
      - game
      - points
      - stake
      - winner
    GameStartedEvent:
      type: object
      description: A game was dealt.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: game_started
        game:
          type: integer
          description: From 1.
        opener:
          type: integer
          description: The seat that leads first.
        removed:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: The two 8s left out at 3, 5 and 6 players.
        commitment:
          type: string
          description: The hash of the deck, as in `Game.commitment`.
        hand:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Card'
          description: Yours; null for a spectator.
      required:
      - at
      - commitment
      - game
      - hand
      - opener
      - removed
      - seq
      - text
      - type
    Health:
      type: object
      description: A server that can store moves.
      properties:
        status:
          type: string
          description: '`ok`, or `degraded`: people''s moves are stored, but the rest
            may lag or wait.'
        faults:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
          description: With `degraded`.
      required:
      - status
    Hint:
      type: object
      description: The expert's view of your turn.
      properties:
        turn:
          type: integer
        moves:
          type: array
          items:
            $ref: '#/components/schemas/RatedMove'
          description: Every legal move, the best first.
      required:
      - moves
      - turn
    HostStartedEvent:
      type: object
      description: 'The host started a match that has `auto_start: false`. The deal
        follows.'
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: host_started
        seat:
          type: integer
      required:
      - at
      - seat
      - seq
      - text
      - type
    HouseRulesRequest:
      type: object
      description: A preset, and the rules in which the table differs from it. `list_rules`
        explains each.
      properties:
        preset:
          type: string
          x-extensible-enum:
          - septica
          - sedma
          - zsirozas
          description: 'An open set: `septica`, `sedma`, `zsirozas`. `septica` if
            absent.'
        continuing:
          type: string
          x-extensible-enum:
          - opponent
          - others
          - always
          - never
          description: 'An open set: `opponent`, `others`, `always`, `never`.'
        last_trick:
          type: boolean
        ties:
          type: string
          x-extensible-enum:
          - void
          - last_trick
          description: 'An open set: `void`, `last_trick`.'
        stakes:
          type: boolean
        sides:
          type: integer
          maximum: 6
          minimum: 2
          description: It must divide `players`.
        eights_cut:
          type: boolean
        next_opener:
          type: string
          x-extensible-enum:
          - rotate
          - winner
          description: 'An open set: `rotate`, `winner`.'
      additionalProperties: false
    Inbox:
      type: object
      description: The matches that wait for you. In each list, the match that has
        waited longest comes first.
      properties:
        version:
          type: string
          description: An opaque value that changes whenever either list changes.
        turns:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The matches in which it is your turn.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The matches to which you are invited.
      required:
      - invitations
      - turns
      - version
    InviteSeatRequest:
      type: object
      description: A player to keep a seat for.
      properties:
        player:
          type: string
          format: uuid
          description: Their id.
        seat:
          type:
          - integer
          - 'null'
          maximum: 5
          minimum: 0
          description: If absent, the lowest seat that is left after yours and the
            computers'.
      required:
      - player
      additionalProperties: false
    InvitedEvent:
      type: object
      description: A seat is kept for a player.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: invited
        seat:
          type: integer
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
      required:
      - at
      - player
      - seat
      - seq
      - text
      - type
    JoinMatchRequest:
      type: object
      description: The table to sit at.
      properties:
        code:
          type: string
          minLength: 1
          description: The code, or a link that holds it. Only its letters and digits
            count.
        seat:
          type:
          - integer
          - 'null'
          maximum: 5
          minimum: 0
          description: The lowest free seat if absent.
      required:
      - code
      additionalProperties: false
    JoinTournamentRequest:
      type: object
      description: The tournament to enter.
      properties:
        code:
          type: string
          minLength: 1
          description: Case, spaces and dashes do not matter.
        name:
          type: string
          description: Your entry's name. If absent, it goes by its members' names.
        partner_code:
          type: string
          description: Your partner's `you.partner_code`, to join their pair.
      required:
      - code
      additionalProperties: false
    Leaderboard:
      type: object
      description: Players of one kind at one table size, best first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Place'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
        you:
          oneOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
          description: Your own place, on every page. Null if you are not listed.
        matches_to_ladder:
          type: integer
          description: The rated matches that you still need at this table size. Without
            a token, a newcomer's.
      required:
      - matches_to_ladder
      - next
      - next_cursor
      - results
      - you
    Level:
      enum:
      - beginner
      - medium
      - expert
      type: string
      description: How well a computer plays.
    LinkCode:
      type: object
      description: A code for another device.
      properties:
        code:
          type: string
          description: It works once.
        expires_at:
          type: string
          format: date-time
        url:
          type: string
          description: A link that signs in on this server's browser client.
        qr:
          type: string
          description: '`url` as a QR code: an SVG image in a `data:` URI.'
      required:
      - code
      - expires_at
      - qr
      - url
    LinkPreview:
      type: object
      description: The player whom a link would sign in.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        tag:
          type: string
          description: Four characters, fixed for a player, that tell namesakes apart.
        kind:
          type: string
          description: '`bot` is somebody''s program, as opposed to the server''s
            own computer players. An open set: `person`, `bot`.'
          x-extensible-enum:
          - person
          - bot
        avatar:
          type: string
          description: 'A drawn face. `list_avatars` has its picture. An open set:
            `fox`, `bear`, `owl`, `cat`, `rooster`, `sheep`, `frog`, `hare`, `headscarf`,
            `flower`, `braids`, `curls`, `bun`, `beret`, `moustache`, `straw_hat`,
            `spectacles`, `cap`, `beard`, `sunglasses`.'
          x-extensible-enum:
          - fox
          - bear
          - owl
          - cat
          - rooster
          - sheep
          - frog
          - hare
          - headscarf
          - flower
          - braids
          - curls
          - bun
          - beret
          - moustache
          - straw_hat
          - spectacles
          - cap
          - beard
          - sunglasses
      required:
      - avatar
      - id
      - kind
      - name
      - tag
    Luck:
      type: object
      description: How good each side's cards were in one game.
      properties:
        game:
          type: integer
        deal_chances:
          type: array
          items:
            type: number
            format: double
            minimum: 0
            maximum: 1
          description: By side, the chance of winning the game from the cards as they
            lay, if the expert's policy, which sees only its own hand, played every
            seat. They add up to 1, and a void game is shared.
      required:
      - deal_chances
      - game
    MakeMoveRequest:
      type: object
      description: A move for one turn.
      properties:
        turn:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The Match's `turn.number`.
        move:
          allOf:
          - $ref: '#/components/schemas/Move'
          description: One of `you.legal_moves`.
      required:
      - move
      - turn
      additionalProperties: false
    Match:
      type: object
      description: A match as its caller sees it.
      properties:
        id:
          type: string
          format: uuid
        code:
          type:
          - string
          - 'null'
          description: The join code. Spectators get it only if invited, or while
            a public unrated match waits.
        status:
          $ref: '#/components/schemas/MatchStatus'
        seq:
          type: integer
          description: The last event's number. Of two Matches, the one with the higher
            `seq` is the newer.
        created_at:
          type: string
          format: date-time
        players:
          type: integer
          description: The number of seats.
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          description: The wins that take the match.
        rules:
          $ref: '#/components/schemas/Rules'
        rated:
          type: boolean
          description: Its result changes its people's ratings.
        visibility:
          $ref: '#/components/schemas/Visibility'
        turn_seconds:
          type:
          - integer
          - 'null'
          description: The turn clock; null for none.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        wins:
          type: array
          items:
            type: integer
          description: By side. With `rules.stakes` they can pass the target.
        winner:
          type:
          - integer
          - 'null'
          description: 'A side, once the match is finished. It can be a side that
            is out: see `leading_sides`.'
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameResult'
          description: One for each finished game.
        game:
          oneOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
          description: Null before the first deal.
        turn:
          oneOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
          description: Null unless playing, and between two games as `?at=` shows
            them.
        paused:
          type: boolean
          description: Every person is away. Joining again resumes the match.
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When computers fill a waiting quick match, or when a check-in
            ends.
        rematch_id:
          type:
          - string
          - 'null'
          format: uuid
          description: The next match, once someone has asked for one.
        label:
          type:
          - string
          - 'null'
          description: The name that an app gave a match which it made.
        host:
          type:
          - integer
          - 'null'
          description: The seat that alone may start and kick; null if the table is
            not hosted.
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        end_reason:
          type:
          - string
          - 'null'
          description: 'Null until the match is over. An open set: `won`, `resigned`,
            `deserted`, `expired`, `operator`, `forfeit`, `organiser`, `cancelled`.'
          x-extensible-enum:
          - won
          - resigned
          - deserted
          - expired
          - operator
          - forfeit
          - organiser
          - cancelled
        end_note:
          type:
          - string
          - 'null'
          description: What the organiser who ended the match wrote. Show it as plain
            text.
        leading_sides:
          type: array
          items:
            type: integer
          description: 'The sides to which a finished match goes: of those still in,
            the ones with the most wins. It is `[winner]` unless that side is out.
            Sides can share the lead, and it is empty if none stayed.'
        absence:
          type: string
          description: 'With `forfeit`, a side whose people are all away for 60 s
            is out. An open set: `stand_in`, `forfeit`.'
          x-extensible-enum:
          - stand_in
          - forfeit
        auto_start:
          type: boolean
          description: If false, a full table waits for its host to start it.
        check_in_seconds:
          type:
          - integer
          - 'null'
          description: How long it waits for its players to join; null if it has no
            check-in.
        prepared:
          type: boolean
          description: Its maker chose the first decks, so it counts in no statistics.
        played_out:
          type: boolean
          description: Its time is up, and the computer makes everyone's moves. The
            result stands.
        rematch_of:
          type:
          - string
          - 'null'
          format: uuid
          description: The match before this one, if it is a rematch.
        series:
          oneOf:
          - $ref: '#/components/schemas/Series'
          - type: 'null'
          description: Null unless it is a rematch among the same sides.
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentRound'
          - type: 'null'
        join_refusal:
          type:
          - string
          - 'null'
          description: 'The error that `join` gives you because you were removed from
            this table or declined it. An open set: `kicked`, `declined`.'
          x-extensible-enum:
          - kicked
          - declined
        members:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Member'
          description: The calling app's own players. Null for any other caller.
        you:
          oneOf:
          - $ref: '#/components/schemas/OwnSeat'
          - type: 'null'
          description: Null for a spectator.
      required:
      - absence
      - auto_start
      - check_in_seconds
      - code
      - created_at
      - end_note
      - end_reason
      - ended_at
      - game
      - host
      - id
      - join_refusal
      - label
      - leading_sides
      - members
      - paused
      - played_out
      - players
      - prepared
      - rated
      - rematch_id
      - rematch_of
      - results
      - rules
      - seats
      - seq
      - series
      - starts_at
      - status
      - target
      - tournament
      - turn
      - turn_seconds
      - visibility
      - winner
      - wins
      - you
    MatchEndedEvent:
      type: object
      description: The match was finished or abandoned. Only reactions and a rematch
        can follow.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: match_ended
        status:
          allOf:
          - $ref: '#/components/schemas/MatchStatus'
          description: '`finished` or `abandoned`.'
        winner:
          type:
          - integer
          - 'null'
          description: A side; null if the match was abandoned.
        wins:
          type: array
          items:
            type: integer
          description: By side.
      required:
      - at
      - seq
      - status
      - text
      - type
      - winner
      - wins
    MatchExport:
      type: object
      description: A match that is over, with its record.
      properties:
        match:
          $ref: '#/components/schemas/ExportedMatch'
        record:
          allOf:
          - $ref: '#/components/schemas/MatchRecord'
          description: Its last game is unfinished if the match ended during that
            game.
      required:
      - match
      - record
    MatchList:
      type: object
      description: Matches, newest first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
      required:
      - next
      - next_cursor
      - results
    MatchRatings:
      type: object
      description: The ratings at a table.
      properties:
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/SeatRating'
          description: One for each seated person who is not deleted or banned.
      required:
      - ratings
    MatchRecord:
      type: object
      description: A whole match as its decks and moves.
      properties:
        format:
          $ref: '#/components/schemas/RecordFormat'
        players:
          type: integer
          minimum: 2
          maximum: 6
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          description: The wins that take the match.
        games:
          type: array
          items:
            $ref: '#/components/schemas/RecordedGame'
          maxItems: 200
        rules:
          allOf:
          - $ref: '#/components/schemas/Rules'
          description: In format 2 only.
      required:
      - format
      - games
      - players
      - target
    MatchRecordRequest:
      type: object
      description: A whole match as its decks and moves.
      properties:
        format:
          $ref: '#/components/schemas/RecordFormat'
        players:
          type: integer
          maximum: 6
          minimum: 2
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          description: The wins that take the match.
        games:
          type: array
          items:
            $ref: '#/components/schemas/RecordedGameRequest'
        rules:
          allOf:
          - $ref: '#/components/schemas/HouseRulesRequest'
          description: In format 2 only.
      required:
      - format
      - games
      - players
      - target
      additionalProperties: false
    MatchStatus:
      enum:
      - waiting
      - playing
      - finished
      - abandoned
      type: string
      description: '`waiting` for its seats to fill, `playing`, or over: `finished`,
        or `abandoned` by all.'
    Member:
      type: object
      description: One of an app's players, who has a seat or is invited to one.
      properties:
        seat:
          type: integer
        external_id:
          type: string
      required:
      - external_id
      - seat
    Move:
      enum:
      - 7H
      - 7D
      - 7C
      - 7S
      - 8H
      - 8D
      - 8C
      - 8S
      - 9H
      - 9D
      - 9C
      - 9S
      - 10H
      - 10D
      - 10C
      - 10S
      - JH
      - JD
      - JC
      - JS
      - QH
      - QD
      - QC
      - QS
      - KH
      - KD
      - KC
      - KS
      - AH
      - AD
      - AC
      - AS
      - gata
      type: string
      description: 'A card, or `gata`: the opener gives the trick up to its holder.'
      x-enum-varnames:
      - SEVEN_OF_HEARTS
      - SEVEN_OF_DIAMONDS
      - SEVEN_OF_CLUBS
      - SEVEN_OF_SPADES
      - EIGHT_OF_HEARTS
      - EIGHT_OF_DIAMONDS
      - EIGHT_OF_CLUBS
      - EIGHT_OF_SPADES
      - NINE_OF_HEARTS
      - NINE_OF_DIAMONDS
      - NINE_OF_CLUBS
      - NINE_OF_SPADES
      - TEN_OF_HEARTS
      - TEN_OF_DIAMONDS
      - TEN_OF_CLUBS
      - TEN_OF_SPADES
      - JACK_OF_HEARTS
      - JACK_OF_DIAMONDS
      - JACK_OF_CLUBS
      - JACK_OF_SPADES
      - QUEEN_OF_HEARTS
      - QUEEN_OF_DIAMONDS
      - QUEEN_OF_CLUBS
      - QUEEN_OF_SPADES
      - KING_OF_HEARTS
      - KING_OF_DIAMONDS
      - KING_OF_CLUBS
      - KING_OF_SPADES
      - ACE_OF_HEARTS
      - ACE_OF_DIAMONDS
      - ACE_OF_CLUBS
      - ACE_OF_SPADES
      - GATA
    MoveMadeEvent:
      type: object
      description: A card was played, or gata said.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: move_made
        turn:
          type: integer
          description: The `turn.number` that this move answered.
        seat:
          type: integer
        move:
          $ref: '#/components/schemas/Move'
        by:
          $ref: '#/components/schemas/Mover'
        holder:
          type: integer
          description: The seat that holds the trick after this move.
        trick:
          oneOf:
          - $ref: '#/components/schemas/EndedTrick'
          - type: 'null'
          description: The trick that this move ended, if it did.
      required:
      - at
      - by
      - holder
      - move
      - seat
      - seq
      - text
      - trick
      - turn
      - type
    Mover:
      enum:
      - player
      - bot
      - timeout
      type: string
      description: 'Who chose a move: the person, a computer in its seat, or the computer
        as the clock ran out.'
    NamedAvatar:
      type: object
      description: A drawn face.
      properties:
        avatar:
          type: string
          description: 'A drawn face. `list_avatars` has its picture. An open set:
            `fox`, `bear`, `owl`, `cat`, `rooster`, `sheep`, `frog`, `hare`, `headscarf`,
            `flower`, `braids`, `curls`, `bun`, `beret`, `moustache`, `straw_hat`,
            `spectacles`, `cap`, `beard`, `sunglasses`.'
          x-extensible-enum:
          - fox
          - bear
          - owl
          - cat
          - rooster
          - sheep
          - frog
          - hare
          - headscarf
          - flower
          - braids
          - curls
          - bun
          - beret
          - moustache
          - straw_hat
          - spectacles
          - cap
          - beard
          - sunglasses
        name:
          type: string
          description: What it shows, in your language.
        svg:
          type: string
          description: 'The URL of its picture: a square on a transparent ground,
            to be cut to a circle.'
      required:
      - avatar
      - name
      - svg
    NamedCard:
      type: object
      description: One card of a deck.
      properties:
        card:
          $ref: '#/components/schemas/Card'
        name:
          type: string
          description: Such as `queen of clubs`, in your language.
        short:
          type: string
          description: Such as `Q♣`, for a button.
        svg:
          type: string
          description: The URL of its picture, which is 5 wide to 7 high.
      required:
      - card
      - name
      - short
      - svg
    NewMemberRequest:
      type: object
      description: A computer, or one of the organising app's players.
      properties:
        external_id:
          type: string
          minLength: 1
        bot:
          $ref: '#/components/schemas/StartMatchRequest'
      additionalProperties: false
    NewPlayer:
      type: object
      description: A guest with their token.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        tag:
          type: string
          description: Four characters, fixed for a player, that tell namesakes apart.
        kind:
          type: string
          description: '`bot` is somebody''s program, as opposed to the server''s
            own computer players. An open set: `person`, `bot`.'
          x-extensible-enum:
          - person
          - bot
        avatar:
          type: string
          description: 'A drawn face. `list_avatars` has its picture. An open set:
            `fox`, `bear`, `owl`, `cat`, `rooster`, `sheep`, `frog`, `hare`, `headscarf`,
            `flower`, `braids`, `curls`, `bun`, `beret`, `moustache`, `straw_hat`,
            `spectacles`, `cap`, `beard`, `sunglasses`.'
          x-extensible-enum:
          - fox
          - bear
          - owl
          - cat
          - rooster
          - sheep
          - frog
          - hare
          - headscarf
          - flower
          - braids
          - curls
          - bun
          - beret
          - moustache
          - straw_hat
          - spectacles
          - cap
          - beard
          - sunglasses
        token:
          type: string
          description: It is shown only once, and works until its device or its player
            is deleted.
      required:
      - avatar
      - id
      - kind
      - name
      - tag
      - token
    Notice:
      type: object
      description: Something that happened in a match. It is also the body of a webhook.
      properties:
        id:
          type: string
          format: uuid
          description: It is the same in every retry, and equals the webhook's `webhook-id`
            header.
        type:
          type: string
          x-extensible-enum:
          - match_started
          - your_turn
          - match_ended
          - seat_changed
          - rematch_offered
          - tournament_ended
          description: 'An open set: `match_started`, `your_turn`, `match_ended`,
            `seat_changed`, `rematch_offered`, `tournament_ended`.'
        at:
          type: string
          format: date-time
        match_id:
          type: string
          format: uuid
          description: With `tournament_ended`, the tournament's last match.
        tournament_id:
          type:
          - string
          - 'null'
          format: uuid
        seq:
          type: integer
          description: The match's `seq` just after it happened.
        label:
          type:
          - string
          - 'null'
        external_id:
          type:
          - string
          - 'null'
          description: Your player who is to move, whose seat changed, or who offered
            a rematch. Null with other types, and if they have been deleted.
      required:
      - at
      - external_id
      - id
      - label
      - match_id
      - seq
      - tournament_id
      - type
    NoticeList:
      type: object
      description: Notices, oldest first.
      properties:
        notices:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        cursor:
          type: string
          description: Send it as `after` in the next call.
        more:
          type: boolean
          description: True if more notices follow this page.
      required:
      - cursor
      - more
      - notices
    OneSeatRequest:
      type: object
      description: A seat at the table.
      properties:
        seat:
          type: integer
          maximum: 5
          minimum: 0
      required:
      - seat
      additionalProperties: false
    Online:
      type: object
      description: How busy the server is.
      properties:
        people:
          type: integer
          description: The people who are online, not counting you or any program.
      required:
      - people
    OpenLinkRequest:
      type: object
      description: An app's link, and the device that opens it.
      properties:
        code:
          type: string
          minLength: 1
          description: The link, or its last part.
        device:
          type: string
          description: What to call this device in your list of them.
      required:
      - code
      additionalProperties: false
    Opponent:
      type: object
      description: Someone with or against whom you have played.
      properties:
        player:
          $ref: '#/components/schemas/Player'
        last_match_at:
          type: string
          format: date-time
          description: When your latest match together was made.
        versus:
          $ref: '#/components/schemas/Versus'
      required:
      - last_match_at
      - player
      - versus
    OpponentList:
      type: object
      description: Players, the one from your latest match first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
      required:
      - next
      - next_cursor
      - results
    Organiser:
      type: object
      description: Who runs a tournament. One of the two is null.
      properties:
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        app:
          type:
          - string
          - 'null'
          description: The app's name.
      required:
      - app
      - player
    OwnDevice:
      type: object
      description: One of your tokens.
      properties:
        id:
          type: string
          format: uuid
        device:
          type:
          - string
          - 'null'
          description: The name that it was given, if any.
        created_at:
          type: string
          format: date-time
        last_used_at:
          type:
          - string
          - 'null'
          format: date-time
          description: The start of the hour in which it was last used. Null if that
            is not known.
        current:
          type: boolean
          description: True for the device that made this request.
      required:
      - created_at
      - current
      - device
      - id
      - last_used_at
    OwnEntry:
      type: object
      description: Your own part in a tournament.
      properties:
        organiser:
          type: boolean
          description: You run it.
        entry:
          oneOf:
          - $ref: '#/components/schemas/Entry'
          - type: 'null'
          description: Null if you have not entered.
        partner_code:
          type:
          - string
          - 'null'
          description: What your partner sends to `join_tournament`, while you lack
            one.
        match_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Your match in this round, until it is over. Join it to check
            in.
      required:
      - entry
      - match_id
      - organiser
      - partner_code
    OwnSeat:
      type: object
      description: What only you see.
      properties:
        seat:
          type: integer
          description: Your seat.
        hand:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: Sorted by rank, then suit.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Empty unless it is your turn. Playing any of them whenever
            there are some ends a match.
        outcome:
          type:
          - string
          - 'null'
          description: 'Null until the match is over, and if it does not count for
            you. An open set: `won`, `lost`.'
          x-extensible-enum:
          - won
          - lost
        rating_change:
          type:
          - integer
          - 'null'
          description: What the match did to your rating. Null unless it is rated
            and has an `outcome` for you.
        outcome_if_left:
          type:
          - string
          - 'null'
          description: 'What it counts as if you leave now and do not come back, while
            the others play on. Null if leaving brings you no loss, and once the match
            is over. An open set: `won`, `lost`.'
          x-extensible-enum:
          - won
          - lost
      required:
      - hand
      - legal_moves
      - outcome
      - outcome_if_left
      - rating_change
      - seat
    Pairing:
      type: object
      description: Two entries that meet in a round, or one that has a bye.
      properties:
        id:
          type: string
          format: uuid
        round:
          type: integer
          description: From 1.
        table:
          type: integer
          description: From 1. In a knock-out, the winners of tables 2n-1 and 2n meet
            at table n.
        entries:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
          description: By side in the match.
        match_id:
          type:
          - string
          - 'null'
          format: uuid
          description: Null for a bye, for a withdrawal, and until the table is open.
        match_status:
          type:
          - string
          - 'null'
          description: '`waiting` during check-in. An open set: `waiting`, `playing`,
            `finished`, `abandoned`.'
          x-extensible-enum:
          - waiting
          - playing
          - finished
          - abandoned
        wins:
          type: array
          items:
            type: integer
          description: 'By entry: the score so far, and then the games that count
            in the standings.'
        winner:
          type:
          - string
          - 'null'
          format: uuid
          description: An entry's id. Null if it is undecided, or if nobody gets the
            point.
        decided_by:
          type:
          - string
          - 'null'
          description: 'Null until it is decided, and if a cancellation cut it short.
            An open set: `play`, `forfeit`, `bye`, `organiser`.'
          x-extensible-enum:
          - play
          - forfeit
          - bye
          - organiser
        note:
          type:
          - string
          - 'null'
          description: The organiser's reason for a ruling. Show it as plain text.
      required:
      - decided_by
      - entries
      - id
      - match_id
      - match_status
      - note
      - round
      - table
      - winner
      - wins
    PairingList:
      type: object
      description: Pairings, by round and then by table.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Pairing'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
      required:
      - next
      - next_cursor
      - results
    Pending:
      type: object
      description: The answer is not ready.
      properties:
        retry_after:
          type: integer
          description: Seconds, as in the `Retry-After` header.
      required:
      - retry_after
    Place:
      type: object
      description: A player on a leaderboard.
      properties:
        rank:
          type: integer
          description: From 1. Equal ratings share a rank.
        player:
          $ref: '#/components/schemas/Player'
        rating:
          type: integer
        matches:
          type: integer
      required:
      - matches
      - player
      - rank
      - rating
    PlayedOutEvent:
      type: object
      description: The time for the match is up. The computer makes everyone's moves
        from now on.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: played_out
      required:
      - at
      - seq
      - text
      - type
    Player:
      type: object
      description: A person at a table.
      properties:
        id:
          type: string
          format: uuid
        name:
          type:
          - string
          - 'null'
          description: Null if the player is deleted or banned. Show it as plain text.
        tag:
          type: string
          description: Four characters, fixed for a player, that tell namesakes apart.
        kind:
          type: string
          description: '`bot` is somebody''s program, as opposed to the server''s
            own computer players. An open set: `person`, `bot`.'
          x-extensible-enum:
          - person
          - bot
        avatar:
          type: string
          description: 'A drawn face. `list_avatars` has its picture. An open set:
            `fox`, `bear`, `owl`, `cat`, `rooster`, `sheep`, `frog`, `hare`, `headscarf`,
            `flower`, `braids`, `curls`, `bun`, `beret`, `moustache`, `straw_hat`,
            `spectacles`, `cap`, `beard`, `sunglasses`.'
          x-extensible-enum:
          - fox
          - bear
          - owl
          - cat
          - rooster
          - sheep
          - frog
          - hare
          - headscarf
          - flower
          - braids
          - curls
          - bun
          - beret
          - moustache
          - straw_hat
          - spectacles
          - cap
          - beard
          - sunglasses
        lookalike:
          type: boolean
          description: 'At a seat, and not in events: the name could be taken for
            another at this table, or for a computer player''s. Show the tag beside
            it.'
      required:
      - avatar
      - id
      - kind
      - name
      - tag
    PlayerStats:
      type: object
      description: Counts of the matches whose `you.outcome` is not null.
      properties:
        matches:
          type: integer
        wins:
          type: integer
      required:
      - matches
      - wins
    PreparedGameRequest:
      type: object
      description: The deal of one game, as in a record.
      properties:
        opener:
          type: integer
          maximum: 5
          minimum: 0
          description: The seat that is dealt to first and leads first. Only the first
            deal may name it, and it is drawn at random if absent.
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: From the top, without the removed 8s.
      required:
      - deck
      additionalProperties: false
    Presence:
      type: object
      description: Who is there now.
      properties:
        online:
          type: array
          items:
            type: boolean
          description: By seat. A computer's seat is online, and a free or kept one
            is not.
        expert_warming_up:
          type: boolean
          description: The expert is on turn, and the server is still preparing it.
            That takes up to a minute after a first start, and the expert then moves
            by itself.
        seq:
          type: integer
          description: The Match's `seq` when this was read.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          description: As in the Match. A new name or avatar has no event, and shows
            here.
      required:
      - expert_warming_up
      - online
      - seats
      - seq
    Preset:
      type: object
      description: A named set of rules. It fits any table, with the sides that are
        usual there.
      properties:
        name:
          type: string
          description: In your language.
        meaning:
          type: string
          description: One line.
        id:
          type: string
          x-extensible-enum:
          - septica
          - sedma
          - zsirozas
          description: 'An open set: `septica`, `sedma`, `zsirozas`.'
        rules:
          $ref: '#/components/schemas/PresetRules'
      required:
      - id
      - meaning
      - name
      - rules
    PresetChoiceRequest:
      type: object
      description: A named set of rules.
      properties:
        preset:
          type: string
          x-extensible-enum:
          - septica
          - sedma
          - zsirozas
          description: 'An open set: `septica`, `sedma`, `zsirozas`. `septica` if
            absent.'
      additionalProperties: false
    PresetRules:
      type: object
      description: The rules that do not depend on a table's size. `list_rules` explains
        each.
      properties:
        continuing:
          type: string
          description: 'After which rounds the opener continues or says gata. An open
            set: `opponent`, `others`, `always`, `never`.'
          x-extensible-enum:
          - opponent
          - others
          - always
          - never
        last_trick:
          type: boolean
          description: The last trick is worth 1 more point, which shows in the game's
            `points`.
        ties:
          type: string
          description: 'What a shared top score comes to. An open set: `void`, `last_trick`.'
          x-extensible-enum:
          - void
          - last_trick
        stakes:
          type: boolean
          description: A game is worth 2 wins with all points, and 3 with every trick.
        eights_cut:
          type: boolean
          description: The two 8s of a 30-card deck cut. See `Game.cutting_ranks`.
        next_opener:
          type: string
          description: 'Who opens the next game. An open set: `rotate`, `winner`.'
          x-extensible-enum:
          - rotate
          - winner
      required:
      - continuing
      - eights_cut
      - last_trick
      - next_opener
      - stakes
      - ties
    PreviewLinkRequest:
      type: object
      description: An app's link.
      properties:
        code:
          type: string
          minLength: 1
          description: The link, or its last part.
      required:
      - code
      additionalProperties: false
    PreviewSignInRequest:
      type: object
      description: A code that you have not used yet.
      properties:
        code:
          type: string
          minLength: 1
          description: A link code or a recovery code, or a link that holds one. Only
            its letters and digits count.
      required:
      - code
      additionalProperties: false
    Problem:
      type: object
      description: An error, as in RFC 9457. The request changed nothing, except that
        a 500 or 503 may follow a commit.
      properties:
        type:
          type: string
          description: Always `about:blank`.
        title:
          type: string
          description: The HTTP status phrase.
        status:
          type: integer
        code:
          type: string
          description: 'For programs. Treat one that you do not know by its status.
            An open set: `invalid`, `malformed`, `unauthenticated`, `forbidden`, `not_seated`,
            `hints_unavailable`, `not_host`, `kicked`, `invitations_closed`, `name_locked`,
            `rated_table`, `checking_in`, `not_organiser`, `not_entered`, `removed`,
            `wrong_kind`, `own_pairing`, `not_found`, `method_not_allowed`, `stale_turn`,
            `not_your_turn`, `match_full`, `seat_taken`, `match_not_playing`, `match_not_waiting`,
            `match_not_finished`, `not_invited`, `declined`, `resigned`, `forfeited`,
            `played_out`, `entries_closed`, `tournament_full`, `pair_full`, `already_entered`,
            `too_few_entries`, `round_in_play`, `tournament_over`, `ruling_closed`,
            `idempotency_conflict`, `match_damaged`, `too_large`, `unsupported_media_type`,
            `illegal_move`, `invalid_record`, `rate_limited`, `internal`, `unavailable`.'
          x-extensible-enum:
          - invalid
          - malformed
          - unauthenticated
          - forbidden
          - not_seated
          - hints_unavailable
          - not_host
          - kicked
          - invitations_closed
          - name_locked
          - rated_table
          - checking_in
          - not_organiser
          - not_entered
          - removed
          - wrong_kind
          - own_pairing
          - not_found
          - method_not_allowed
          - stale_turn
          - not_your_turn
          - match_full
          - seat_taken
          - match_not_playing
          - match_not_waiting
          - match_not_finished
          - not_invited
          - declined
          - resigned
          - forfeited
          - played_out
          - entries_closed
          - tournament_full
          - pair_full
          - already_entered
          - too_few_entries
          - round_in_play
          - tournament_over
          - ruling_closed
          - idempotency_conflict
          - match_damaged
          - too_large
          - unsupported_media_type
          - illegal_move
          - invalid_record
          - rate_limited
          - internal
          - unavailable
        detail:
          type: string
          description: The cause, in the language that `Accept-Language` asks for.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: With `invalid`.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: With `illegal_move`.
        match:
          allOf:
          - $ref: '#/components/schemas/Match'
          description: With `stale_turn` and `not_your_turn`.
        game:
          type: integer
          description: 'With a refused record: the game, from 1.'
        move_number:
          type: integer
          description: 'With a record''s `illegal_move`: the move within its game,
            from 1.'
        match_id:
          type: string
          format: uuid
          description: From `get_invitation`, a public table that can be watched.
            In an export, the match.
        limit:
          type: string
          description: 'With `rate_limited`: the limit''s name, such as `open_matches`.'
        waiting_helps:
          type: boolean
          description: With `rate_limited`. If false, ignore `Retry-After` and do
            what `detail` says.
        reason:
          type: string
          description: 'With `unauthenticated`: the token may work again, so keep
            it. `blocked` means that the operator has banned the player. An open set:
            `blocked`.'
          x-extensible-enum:
          - blocked
        banned_until:
          type:
          - string
          - 'null'
          format: date-time
          description: 'With the reason `blocked`: when the ban ends, or null if it
            is for good.'
        player_id:
          type: string
          format: uuid
          description: 'With `invitations_closed`: the player who cannot be invited.'
      required:
      - code
      - detail
      - status
      - title
      - type
    Profile:
      type: object
      description: Your own profile.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        tag:
          type: string
          description: Four characters, fixed for a player, that tell namesakes apart.
        kind:
          type: string
          description: '`bot` is somebody''s program, as opposed to the server''s
            own computer players. An open set: `person`, `bot`.'
          x-extensible-enum:
          - person
          - bot
        avatar:
          type: string
          description: 'A drawn face. `list_avatars` has its picture. An open set:
            `fox`, `bear`, `owl`, `cat`, `rooster`, `sheep`, `frog`, `hare`, `headscarf`,
            `flower`, `braids`, `curls`, `bun`, `beret`, `moustache`, `straw_hat`,
            `spectacles`, `cap`, `beard`, `sunglasses`.'
          x-extensible-enum:
          - fox
          - bear
          - owl
          - cat
          - rooster
          - sheep
          - frog
          - hare
          - headscarf
          - flower
          - braids
          - curls
          - bun
          - beret
          - moustache
          - straw_hat
          - spectacles
          - cap
          - beard
          - sunglasses
        stats:
          $ref: '#/components/schemas/PlayerStats'
        accepts_invitations:
          type: boolean
        recovery_code_created_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When your recovery code was made. Null if you have none.
      required:
      - accepts_invitations
      - avatar
      - id
      - kind
      - name
      - recovery_code_created_at
      - stats
      - tag
    PublicProfile:
      type: object
      description: A player as anyone sees them.
      properties:
        id:
          type: string
          format: uuid
        name:
          type:
          - string
          - 'null'
          description: Null while the player is banned. Show it as plain text.
        tag:
          type: string
          description: Four characters, fixed for a player, that tell namesakes apart.
        kind:
          type: string
          description: '`bot` is somebody''s program, as opposed to the server''s
            own computer players. An open set: `person`, `bot`.'
          x-extensible-enum:
          - person
          - bot
        avatar:
          type: string
          description: 'A drawn face. `list_avatars` has its picture. An open set:
            `fox`, `bear`, `owl`, `cat`, `rooster`, `sheep`, `frog`, `hare`, `headscarf`,
            `flower`, `braids`, `curls`, `bun`, `beret`, `moustache`, `straw_hat`,
            `spectacles`, `cap`, `beard`, `sunglasses`.'
          x-extensible-enum:
          - fox
          - bear
          - owl
          - cat
          - rooster
          - sheep
          - frog
          - hare
          - headscarf
          - flower
          - braids
          - curls
          - bun
          - beret
          - moustache
          - straw_hat
          - spectacles
          - cap
          - beard
          - sunglasses
        created_at:
          type: string
          format: date-time
        stats:
          $ref: '#/components/schemas/PlayerStats'
        ratings:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
          description: One for each table size at which they have played a rated match.
        versus:
          oneOf:
          - $ref: '#/components/schemas/Versus'
          - type: 'null'
          description: Your record against them. Null if you sent no token.
      required:
      - avatar
      - created_at
      - id
      - kind
      - name
      - ratings
      - stats
      - tag
      - versus
    PushKey:
      type: object
      description: The server's VAPID key.
      properties:
        key:
          type: string
          description: The `applicationServerKey` to subscribe with, in URL-safe base64.
      required:
      - key
    PushKeysRequest:
      type: object
      description: A subscription's keys, in URL-safe base64.
      properties:
        p256dh:
          type: string
          minLength: 1
        auth:
          type: string
          minLength: 1
      required:
      - auth
      - p256dh
      additionalProperties: false
    PutAppPlayerRequest:
      type: object
      description: One of the app's users.
      properties:
        name:
          type: string
          description: If it is absent, an existing player keeps their name and a
            new one gets a guest's.
        kind:
          type: string
          x-extensible-enum:
          - person
          - bot
          description: '`bot` for a program. It sets a new player''s kind, which never
            changes. An open set: `person`, `bot`.'
      additionalProperties: false
    QrCode:
      type: object
      description: An address of the browser table, and the same as a picture.
      properties:
        url:
          type: string
        qr:
          type: string
          description: '`url` as a QR code: an SVG image in a `data:` URI.'
      required:
      - qr
      - url
    QuickMatchRequest:
      type: object
      description: The table that you want.
      properties:
        players:
          type: integer
          maximum: 6
          minimum: 2
          description: The number of seats. `2` if absent.
        wait_seconds:
          type: integer
          maximum: 60
          minimum: 0
          description: The longest that you wait for people. `5` if absent.
        level:
          allOf:
          - $ref: '#/components/schemas/Level'
          description: '`medium` if absent.'
        rules:
          allOf:
          - $ref: '#/components/schemas/PresetChoiceRequest'
          description: You meet only those who ask for the same.
        rated:
          type: boolean
          description: 'Play for a rating: with the default rules, a clock and no
            hints. Free seats go to the expert, whatever `level` says. `false` if
            absent.'
      additionalProperties: false
    Rank:
      enum:
      - '7'
      - '8'
      - '9'
      - '10'
      - J
      - Q
      - K
      - A
      type: string
      description: The 10s and aces are a point each.
      x-enum-varnames:
      - SEVEN
      - EIGHT
      - NINE
      - TEN
      - JACK
      - QUEEN
      - KING
      - ACE
    RatedMove:
      type: object
      description: A move as the expert judges it.
      properties:
        move:
          $ref: '#/components/schemas/Move'
        win_chance:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: Of your side winning this game after it, if you then play as
            the expert would, against the computers at this table. A void game counts
            as `1 / rules.sides` of a win.
        reason:
          type: string
          description: What it does, said to you, in one line of your language. If
            the best move is a surprising one, a second sentence says what it buys.
        mistake:
          type: boolean
          description: It falls short of the expert's move by more than the estimate's
            noise.
      required:
      - mistake
      - move
      - reason
      - win_chance
    RatedResult:
      type: object
      description: What one match did to a rating.
      properties:
        match_id:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
          description: When the match ended.
        won:
          type: boolean
        change:
          type: integer
        rating:
          type: integer
          description: The rating after the match.
        matches:
          type: integer
          description: The player's number of rated matches at this table size, including
            this one.
      required:
      - at
      - change
      - match_id
      - matches
      - rating
      - won
    Rating:
      type: object
      description: A player's rating at one table size.
      properties:
        players:
          type: integer
          description: The table size.
        rating:
          type: integer
          description: A newcomer has 1500, and the computer 1800.
        matches:
          type: integer
          description: The number of rated matches that it is based on.
        provisional:
          type: boolean
          description: True below 10 matches. A provisional rating is on no leaderboard.
        best:
          type: integer
          description: The highest that it has been after a match.
        rank:
          type:
          - integer
          - 'null'
          description: The place on the leaderboard of the player's kind; null if
            not listed.
        matches_to_ladder:
          type: integer
          description: The rated matches left until it is no longer provisional.
      required:
      - best
      - matches
      - matches_to_ladder
      - players
      - provisional
      - rank
      - rating
    RatingHistory:
      type: object
      description: A rating's changes, newest first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatedResult'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
      required:
      - next
      - next_cursor
      - results
    Reaction:
      enum:
      - hello
      - good_luck
      - well_played
      - thanks
      - wow
      - oops
      - good_game
      type: string
      description: A greeting to the table.
    ReactionEvent:
      type: object
      description: A greeting to the table.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: reaction
        seat:
          type: integer
        reaction:
          type: string
          x-extensible-enum:
          - hello
          - good_luck
          - well_played
          - thanks
          - wow
          - oops
          - good_game
          description: 'An open set: `hello`, `good_luck`, `well_played`, `thanks`,
            `wow`, `oops`, `good_game`.'
      required:
      - at
      - reaction
      - seat
      - seq
      - text
      - type
    RecordFormat:
      enum:
      - septica-record/1
      - septica-record/2
      type: string
      description: Format 2 adds `rules`. Format 1 is written for the default rules
        with a target of 2, 3 or 10.
    RecordedGame:
      type: object
      description: One game of a record.
      properties:
        opener:
          type: integer
          minimum: 0
          maximum: 5
          description: The seat that is dealt to first and leads first.
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          maxItems: 200
          description: From the top, without the removed 8s.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          maxItems: 200
          description: In the order played.
      required:
      - deck
      - moves
      - opener
    RecordedGameRequest:
      type: object
      description: One game of a record.
      properties:
        opener:
          type: integer
          maximum: 2147483647
          minimum: -2147483647
          description: The seat that is dealt to first and leads first.
        deck:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: From the top, without the removed 8s.
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: In the order played.
      required:
      - deck
      - moves
      - opener
      additionalProperties: false
    RecoveryCode:
      type: object
      description: A code to write down.
      properties:
        code:
          type: string
          description: It is shown only once, and works until you ask for another.
      required:
      - code
    RematchOfferedEvent:
      type: object
      description: The next match exists, with a seat for everyone. If it is abandoned,
        another can be offered.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: rematch_offered
        seat:
          type: integer
        match_id:
          type: string
          format: uuid
          description: The next match.
      required:
      - at
      - match_id
      - seat
      - seq
      - text
      - type
    RematchingRequest:
      type: object
      description: How the next match begins.
      properties:
        ask:
          type: boolean
          description: If true it waits, with the other people invited to their old
            seats. Otherwise it starts at once, and the computer plays for those who
            were away. `false` if absent.
      additionalProperties: false
    RenamePlayerRequest:
      type: object
      description: A change to your profile.
      properties:
        name:
          type: string
          description: Any script, but no control characters, and no word that the
            operator forbids. Stored as NFC, without invisible characters. One is
            made up if it is blank.
        avatar:
          type: string
          x-extensible-enum:
          - fox
          - bear
          - owl
          - cat
          - rooster
          - sheep
          - frog
          - hare
          - headscarf
          - flower
          - braids
          - curls
          - bun
          - beret
          - moustache
          - straw_hat
          - spectacles
          - cap
          - beard
          - sunglasses
          description: 'Your face, from `list_avatars`. An open set: `fox`, `bear`,
            `owl`, `cat`, `rooster`, `sheep`, `frog`, `hare`, `headscarf`, `flower`,
            `braids`, `curls`, `bun`, `beret`, `moustache`, `straw_hat`, `spectacles`,
            `cap`, `beard`, `sunglasses`.'
        accepts_invitations:
          type: boolean
          description: If false, inviting you is refused.
      additionalProperties: false
    Replay:
      type: object
      description: What a record comes to.
      properties:
        wins:
          type: array
          items:
            type: integer
          description: By side.
        winner:
          type:
          - integer
          - 'null'
          description: A side, if the match was won.
        games:
          type: array
          items:
            $ref: '#/components/schemas/ReplayedGame'
      required:
      - games
      - winner
      - wins
    ReplayedGame:
      type: object
      description: A game after its last recorded move.
      properties:
        finished:
          type: boolean
        points:
          type: array
          items:
            type: integer
          description: By side.
        winner:
          type:
          - integer
          - 'null'
          description: A side; null if the game is unfinished or void.
        all_points:
          type: boolean
        stake:
          type: integer
          description: What it added to its winner's `wins`; 0 if it is unfinished
            or void.
        tricks:
          type: array
          items:
            $ref: '#/components/schemas/Trick'
          description: The finished tricks.
        hands:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
            description: One seat's hand.
          description: By seat.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Those of the seat on turn.
      required:
      - all_points
      - finished
      - hands
      - legal_moves
      - points
      - stake
      - tricks
      - winner
    Report:
      type: object
      description: Your report.
      properties:
        id:
          type: string
          format: uuid
        player_id:
          type: string
          format: uuid
        match_id:
          type:
          - string
          - 'null'
          format: uuid
        reason:
          type: string
          x-extensible-enum:
          - name
          - cheating
          - stalling
          - harassment
          - other
          description: 'An open set: `name`, `cheating`, `stalling`, `harassment`,
            `other`.'
        note:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - id
      - match_id
      - note
      - player_id
      - reason
    Review:
      type: object
      description: Your decisions in one game.
      properties:
        game:
          type: integer
        deal_chances:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
            minimum: 0
            maximum: 1
          description: By side, the chance of winning the game from the cards as they
            lay, if the expert's policy, which sees only its own hand, played every
            seat. They add up to 1, and a void game is shared. Null the first time
            that you read a review which an earlier release made.
        decisions:
          type: array
          items:
            $ref: '#/components/schemas/Decision'
          description: Forced moves and the computer's moves for you are left out.
      required:
      - deal_chances
      - decisions
      - game
    Rule:
      type: object
      description: A rule that a table may change.
      properties:
        name:
          type: string
          description: In your language.
        meaning:
          type: string
          description: One line.
        id:
          type: string
          description: 'Its field in `rules`. An open set: `continuing`, `last_trick`,
            `ties`, `stakes`, `sides`, `eights_cut`, `next_opener`.'
          x-extensible-enum:
          - continuing
          - last_trick
          - ties
          - stakes
          - sides
          - eights_cut
          - next_opener
        type:
          type: string
          description: 'Of its value in a Match. An open set: `string`, `boolean`,
            `integer`.'
          x-extensible-enum:
          - string
          - boolean
          - integer
        values:
          type: array
          items:
            $ref: '#/components/schemas/RuleValue'
          description: 'The default first, except for `sides`: see `tables`.'
      required:
      - id
      - meaning
      - name
      - type
      - values
    RuleCatalog:
      type: object
      description: Every way to set a table.
      properties:
        presets:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
          description: The default first.
        rules:
          type: array
          items:
            $ref: '#/components/schemas/Rule'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TableSize'
        targets:
          type: array
          items:
            type: integer
          description: The wins that a match can be played to.
      required:
      - presets
      - rules
      - tables
      - targets
    RuleValue:
      type: object
      description: One choice for a rule.
      properties:
        name:
          type: string
          description: In your language.
        meaning:
          type: string
          description: One line.
        value:
          type: string
          description: As text, such as `"always"`, `"true"` or `"2"`. A request may
            send it so.
      required:
      - meaning
      - name
      - value
    Rules:
      type: object
      description: Every rule of a table. They hold for the whole match.
      properties:
        continuing:
          type: string
          description: 'After which rounds the opener continues or says gata. An open
            set: `opponent`, `others`, `always`, `never`.'
          x-extensible-enum:
          - opponent
          - others
          - always
          - never
        last_trick:
          type: boolean
          description: The last trick is worth 1 more point, which shows in the game's
            `points`.
        ties:
          type: string
          description: 'What a shared top score comes to. An open set: `void`, `last_trick`.'
          x-extensible-enum:
          - void
          - last_trick
        stakes:
          type: boolean
          description: A game is worth 2 wins with all points, and 3 with every trick.
        eights_cut:
          type: boolean
          description: The two 8s of a 30-card deck cut. See `Game.cutting_ranks`.
        next_opener:
          type: string
          description: 'Who opens the next game. An open set: `rotate`, `winner`.'
          x-extensible-enum:
          - rotate
          - winner
        sides:
          type: integer
          description: A seat's side is `seat % sides`.
        preset:
          type:
          - string
          - 'null'
          description: 'The preset that these rules equal, if any. An open set: `septica`,
            `sedma`, `zsirozas`.'
          x-extensible-enum:
          - septica
          - sedma
          - zsirozas
      required:
      - continuing
      - eights_cut
      - last_trick
      - next_opener
      - preset
      - sides
      - stakes
      - ties
    RulingRequest:
      type: object
      description: The organiser's decision on a pairing.
      properties:
        winner:
          type:
          - string
          - 'null'
          format: uuid
          description: The id of one of its entries, or null if both lose.
        note:
          type: string
          description: The reason, in plain text. Everyone sees it.
      required:
      - note
      - winner
      additionalProperties: false
    ScoreSheet:
      type: object
      description: A match's finished games.
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/ScoredGame'
          description: In the order played.
      required:
      - games
    ScoredGame:
      type: object
      description: A finished game, and how it came to its result.
      properties:
        game:
          type: integer
          description: From 1.
        points:
          type: array
          items:
            type: integer
          description: By side.
        winner:
          type:
          - integer
          - 'null'
          description: A side; null for a void game.
        all_points:
          type: boolean
          description: 'One side took all the points: 8, or 9 where the last trick
            is one.'
        stake:
          type: integer
          description: 'What it added to its winner''s `wins`: 0 if void, 2 or 3 only
            with `rules.stakes`.'
        tricks:
          type: array
          items:
            type: integer
          description: The number of tricks taken, by side.
        last_trick:
          allOf:
          - $ref: '#/components/schemas/Trick'
          description: With `rules.last_trick`, its holder's side got a point for
            it.
        text:
          type: string
          description: The result and its reasons in one sentence, as you see them.
            It holds players' names, so show it as plain text.
      required:
      - all_points
      - game
      - last_trick
      - points
      - stake
      - text
      - tricks
      - winner
    Seat:
      type: object
      description: A free seat has no `player`, `bot` or `invited`. One played for
        an absent person has the first two.
      properties:
        seat:
          type: integer
          description: From 0, in playing order.
        side:
          type: integer
          description: Partners share a side.
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        bot:
          oneOf:
          - $ref: '#/components/schemas/Bot'
          - type: 'null'
        invited:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: The player for whom the seat is kept.
        avatar:
          type:
          - string
          - 'null'
          description: 'The face to draw at this seat, or null if it is free. It is
            the person''s own, unless another seat wears that. An open set: `fox`,
            `bear`, `owl`, `cat`, `rooster`, `sheep`, `frog`, `hare`, `headscarf`,
            `flower`, `braids`, `curls`, `bun`, `beret`, `moustache`, `straw_hat`,
            `spectacles`, `cap`, `beard`, `sunglasses`.'
          x-extensible-enum:
          - fox
          - bear
          - owl
          - cat
          - rooster
          - sheep
          - frog
          - hare
          - headscarf
          - flower
          - braids
          - curls
          - bun
          - beret
          - moustache
          - straw_hat
          - spectacles
          - cap
          - beard
          - sunglasses
        away:
          type:
          - string
          - 'null'
          description: 'Why the computer plays for the person. An open set: `timeout`,
            `left`, `resigned`, `forfeited`.'
          x-extensible-enum:
          - timeout
          - left
          - resigned
          - forfeited
        forfeits_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the person's side is out, unless one of its people joins
            again.
        outcome:
          type:
          - string
          - 'null'
          description: 'The person''s result, or a computer''s side''s. Null until
            the match is over, if it does not count for the person, and if their side
            shares the lead. An open set: `won`, `lost`.'
          x-extensible-enum:
          - won
          - lost
      required:
      - avatar
      - away
      - bot
      - forfeits_at
      - invited
      - outcome
      - player
      - seat
      - side
    SeatLeftEvent:
      type: object
      description: A seat came free before the match began. After `moved`, the next
        event says where the person sits.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        seat:
          type: integer
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        bot:
          oneOf:
          - $ref: '#/components/schemas/Bot'
          - type: 'null'
        type:
          type: string
          const: seat_left
        reason:
          type: string
          x-extensible-enum:
          - left
          - moved
          - kicked
          description: 'An open set: `left`, `moved`, `kicked`.'
      required:
      - at
      - bot
      - player
      - reason
      - seat
      - seq
      - text
      - type
    SeatRating:
      type: object
      description: One person's rating at this table's size.
      properties:
        seat:
          type: integer
        rating:
          type: integer
          description: What this match left it at if there is a `change`, and otherwise
            what it is now.
        change:
          type:
          - integer
          - 'null'
          description: What this match did to it. Null if the match has not been rated
            for them.
        provisional:
          type: boolean
          description: As in `Rating`.
      required:
      - change
      - provisional
      - rating
      - seat
    SeatTakenEvent:
      type: object
      description: A person or a computer sat down.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        seat:
          type: integer
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        bot:
          oneOf:
          - $ref: '#/components/schemas/Bot'
          - type: 'null'
        type:
          type: string
          const: seat_taken
      required:
      - at
      - bot
      - player
      - seat
      - seq
      - text
      - type
    SendReactionRequest:
      type: object
      description: A greeting.
      properties:
        reaction:
          $ref: '#/components/schemas/Reaction'
      required:
      - reaction
      additionalProperties: false
    Series:
      type: object
      description: The running score of a match and its rematches. It starts again
        if the sides are other people.
      properties:
        number:
          type: integer
          description: This match's place in the series, from 2.
        wins:
          type: array
          items:
            type: integer
          description: The matches won, by side. This match is counted once it is
            over.
      required:
      - number
      - wins
    SignInRequest:
      type: object
      description: A link code from another of your devices, or the recovery code
        that you wrote down.
      properties:
        code:
          type: string
          minLength: 1
          description: A link code or a recovery code, or a link that holds one. Only
            its letters and digits count.
        device:
          type: string
          description: What to call this device in your list of them.
      required:
      - code
      additionalProperties: false
    Standing:
      type: object
      description: An entry's place.
      properties:
        rank:
          type: integer
          description: From 1. Entries that are level share a rank.
        entry:
          $ref: '#/components/schemas/Entry'
        points:
          type: integer
          description: One for each win, win by forfeit and bye.
        buchholz:
          type: integer
          description: The sum of its opponents' points. It breaks ties only in a
            Swiss.
        game_difference:
          type: integer
          description: Games won less games lost.
        withdrawn:
          type: boolean
      required:
      - buchholz
      - entry
      - game_difference
      - points
      - rank
      - withdrawn
    StandingList:
      type: object
      description: Standings, the best first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
      required:
      - next
      - next_cursor
      - results
    StartMatchRequest:
      type: object
      description: The computers that take the free seats.
      properties:
        level:
          allOf:
          - $ref: '#/components/schemas/Level'
          description: '`medium` if absent.'
        style:
          allOf:
          - $ref: '#/components/schemas/Style'
          description: '`balanced` if absent.'
      additionalProperties: false
    Style:
      enum:
      - cautious
      - balanced
      - aggressive
      - team_player
      - expert
      type: string
      description: In what manner a computer plays.
    SubscribeRequest:
      type: object
      description: The result of a browser's `PushSubscription.toJSON()`.
      properties:
        endpoint:
          type: string
          minLength: 1
        expirationTime:
          type:
          - number
          - 'null'
          format: double
          description: The server ignores it.
        keys:
          $ref: '#/components/schemas/PushKeysRequest'
      required:
      - endpoint
      - keys
      additionalProperties: false
    TableSize:
      type: object
      description: What a number of players allows.
      properties:
        players:
          type: integer
        sides:
          type: integer
          description: Unless the rules name another number.
        possible_sides:
          type: array
          items:
            type: integer
        deck_size:
          type: integer
          description: '`eights_cut` matters only with 30 cards.'
      required:
      - deck_size
      - players
      - possible_sides
      - sides
    Target:
      enum:
      - 1
      - 2
      - 3
      - 4
      - 5
      - 6
      - 7
      - 8
      - 9
      - 10
      type: integer
      description: The wins that take the match.
      x-enum-varnames:
      - WINS_1
      - WINS_2
      - WINS_3
      - WINS_4
      - WINS_5
      - WINS_6
      - WINS_7
      - WINS_8
      - WINS_9
      - WINS_10
    Ticket:
      type: object
      description: A way to follow one match without sending a token.
      properties:
        url:
          type: string
          description: The stream's address. It only reads, and only this match.
        ticket:
          type: string
          description: The value for `?ticket=`.
        embed_url:
          type:
          - string
          - 'null'
          description: A page that shows the table, and that any site may frame. Null
            unless it is a spectator's.
        expires_at:
          type: string
          format: date-time
          description: No stream can be opened with it after this. An open one goes
            on until its token is revoked.
      required:
      - embed_url
      - expires_at
      - ticket
      - url
    Tournament:
      type: object
      description: A tournament as its caller sees it.
      properties:
        id:
          type: string
          format: uuid
        code:
          type:
          - string
          - 'null'
          description: The code for `join_tournament`. If it is private, only its
            organiser and entrants get it.
        version:
          type: string
          description: An opaque value that changes whenever it, its entries, its
            pairings or its standings do.
        status:
          type: string
          x-extensible-enum:
          - open
          - playing
          - finished
          - cancelled
          description: 'An open set: `open`, `playing`, `finished`, `cancelled`.'
        name:
          type: string
          description: Show it as plain text.
        organiser:
          $ref: '#/components/schemas/Organiser'
        format:
          type: string
          x-extensible-enum:
          - swiss
          - round_robin
          - knockout
          description: 'An open set: `swiss`, `round_robin`, `knockout`.'
        team_size:
          type: integer
          description: 1 for single players, and 2 for pairs.
        rounds:
          type:
          - integer
          - 'null'
          description: The rounds that are planned. Null until a round robin or a
            knock-out starts.
        target:
          allOf:
          - $ref: '#/components/schemas/Target'
          description: The wins that take a match.
        rules:
          $ref: '#/components/schemas/Rules'
        turn_seconds:
          type: integer
        visibility:
          $ref: '#/components/schemas/Visibility'
        kind:
          type: string
          description: 'Who may enter. An open set: `person`, `bot`, `any`.'
          x-extensible-enum:
          - person
          - bot
          - any
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null if the organiser starts it.
        check_in_seconds:
          type: integer
          description: How long each round waits for its players.
        round_seconds:
          type:
          - integer
          - 'null'
          description: How long a round may take, with its check-in. Null for no limit.
        break_seconds:
          type:
          - integer
          - 'null'
          description: The time between rounds. Null if the organiser starts each.
        created_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        entries:
          type: integer
          description: The number of entries, with those that withdrew after the start.
        accepts_entries:
          type: boolean
          description: It has not started, or it is a Swiss that still takes late
            entries.
        round:
          type: integer
          description: The latest round that was paired, from 1. It is 0 before the
            first.
        round_in_play:
          type: boolean
          description: That round still lacks a result.
        round_ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the computer finishes this round's matches.
        next_round_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the next round is paired. Null during a round, and if
            the organiser must start it.
        you:
          oneOf:
          - $ref: '#/components/schemas/OwnEntry'
          - type: 'null'
          description: Null without a token or a key.
      required:
      - accepts_entries
      - break_seconds
      - check_in_seconds
      - code
      - created_at
      - ended_at
      - entries
      - format
      - id
      - kind
      - name
      - next_round_at
      - organiser
      - round
      - round_ends_at
      - round_in_play
      - round_seconds
      - rounds
      - rules
      - starts_at
      - status
      - target
      - team_size
      - turn_seconds
      - version
      - visibility
      - you
    TournamentList:
      type: object
      description: Tournaments, newest first.
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          type:
          - string
          - 'null'
          description: The URL of the next page.
        next_cursor:
          type:
          - string
          - 'null'
          description: The `cursor` of the next page. Null on the last page.
      required:
      - next
      - next_cursor
      - results
    TournamentRound:
      type: object
      description: The tournament that a match belongs to.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
          description: Show it as plain text.
        round:
          type: integer
          description: From 1.
      required:
      - id
      - name
      - round
    TournamentTicket:
      type: object
      description: A way to watch one tournament and its matches without a token.
      properties:
        ticket:
          type: string
          description: The value for `?ticket=`.
        url:
          type: string
          description: The Tournament's address, with the ticket.
        embed_url:
          type: string
          description: A page that shows the tournament, and that any site may frame.
        expires_at:
          type: string
          format: date-time
      required:
      - embed_url
      - expires_at
      - ticket
      - url
    Trick:
      type: object
      description: Card `i` was played by seat `(opener + i) % players`.
      properties:
        opener:
          type: integer
          description: The seat that leads.
        cards:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: In the order played; empty before the lead.
        holder:
          type: integer
          description: The seat that takes the trick as it stands.
        points:
          type: integer
          description: The 10s and aces in it.
      required:
      - cards
      - holder
      - opener
      - points
    Turn:
      type: object
      description: Who is to move.
      properties:
        seat:
          type: integer
          description: The seat on turn.
        number:
          type: integer
          description: Counts moves through the whole match from 1. Send it with your
            move.
        deciding:
          type: boolean
          description: The choice is to continue the trick or to say gata.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
          description: When the computer makes this move instead.
      required:
      - deadline
      - deciding
      - number
      - seat
    Tutorial:
      type: object
      description: The lessons, in order.
      properties:
        steps:
          type: array
          items:
            $ref: '#/components/schemas/TutorialStep'
      required:
      - steps
    TutorialMovesRequest:
      type: object
      description: Your play in one step.
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Your moves so far; none to begin the step.
      additionalProperties: false
    TutorialProgress:
      type: object
      description: A step after your moves.
      properties:
        title:
          type: string
        text:
          type: string
          description: The lesson, and what to do now.
        feedback:
          type:
          - string
          - 'null'
          description: On your last move. A wrong one is explained, and not played.
        done:
          type: boolean
        moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: Those of your moves that were played.
        match:
          $ref: '#/components/schemas/Match'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: Here each has its `text`.
      required:
      - done
      - events
      - feedback
      - match
      - moves
      - text
      - title
    TutorialStep:
      type: object
      description: One lesson.
      properties:
        number:
          type: integer
        title:
          type: string
      required:
      - number
      - title
    UnknownEvent:
      type: object
      description: An event of a type that is newer than this document. Skip it.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          not:
            enum:
            - seat_taken
            - seat_left
            - game_started
            - move_made
            - game_ended
            - match_ended
            - control_changed
            - reaction
            - rematch_offered
            - invited
            - declined
            - clock_reset
            - host_started
            - waited_longer
            - deadline_reset
            - forfeited
            - played_out
      required:
      - at
      - seq
      - text
      - type
    Update:
      type: object
      description: What polling and streaming both deliver.
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        match:
          allOf:
          - $ref: '#/components/schemas/Match'
          description: The state after the last of `events`, or the current state
            if there are none.
        more:
          type: boolean
          description: 'A page limit cut the list short: ask again after `match.seq`.'
      required:
      - events
      - match
      - more
    Versus:
      type: object
      description: Your matches against a player, rated or not, that one of you won
        and the other lost.
      properties:
        wins:
          type: integer
          description: The matches that you won.
        losses:
          type: integer
      required:
      - losses
      - wins
    Visibility:
      enum:
      - private
      - public
      type: string
      description: Anyone can find and watch a `public` match.
    WaitedLongerEvent:
      type: object
      description: A person at a waiting quick table asked to wait longer. `starts_at`
        moves once all of them have.
      properties:
        seq:
          type: integer
          description: From 1, with no gaps. Everyone sees the same events under the
            same numbers.
        at:
          type: string
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: What happened, in one sentence, as you see it. Null unless
            you ask with `text=true`. It holds players' names, so show it as plain
            text.
        type:
          type: string
          const: waited_longer
        seat:
          type: integer
      required:
      - at
      - seat
      - seq
      - text
      - type
    Wording:
      type: object
      description: A text in each of the server's languages.
      properties:
        en:
          type: string
        ro:
          type: string
        cs:
          type: string
        hu:
          type: string
      required:
      - en
      - ro
    StreamMessage:
      type: object
      description: One server-sent event, by its fields. It has no `event` field,
        so use `onmessage`.
      properties:
        id:
          type: string
          description: The last `seq`. Send it back as `Last-Event-ID`.
        data:
          type: string
          description: An `Update` as one line of JSON.
          contentMediaType: application/json
          contentSchema:
            $ref: '#/components/schemas/Update'
        retry:
          type: integer
          description: Milliseconds to wait before connecting again.
      required:
      - data
      - id
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: The `token` from `create_player`, `sign_in` or `put_app_player`.
    app_key:
      type: http
      scheme: bearer
      description: An app's key, from the server's operator.
  links:
    get_match:
      operationId: get_match
      parameters:
        id: $response.body#/id
    cancel_match:
      operationId: cancel_match
      parameters:
        id: $response.body#/id
    decline_invitation:
      operationId: decline_invitation
      parameters:
        id: $response.body#/id
    get_events:
      operationId: get_events
      parameters:
        id: $response.body#/id
        after: $response.body#/seq
    export_match:
      operationId: export_match
      parameters:
        id: $response.body#/id
    get_hint:
      operationId: get_hint
      parameters:
        id: $response.body#/id
      requestBody:
        turn: $response.body#/turn/number
    kick_player:
      operationId: kick_player
      parameters:
        id: $response.body#/id
    leave_match:
      operationId: leave_match
      parameters:
        id: $response.body#/id
    get_luck:
      operationId: get_luck
      parameters:
        id: $response.body#/id
    make_move:
      operationId: make_move
      parameters:
        id: $response.body#/id
      requestBody:
        turn: $response.body#/turn/number
        move: $response.body#/you/legal_moves/0
    get_presence:
      operationId: get_presence
      parameters:
        id: $response.body#/id
    get_match_ratings:
      operationId: get_match_ratings
      parameters:
        id: $response.body#/id
    send_reaction:
      operationId: send_reaction
      parameters:
        id: $response.body#/id
    get_record:
      operationId: get_record
      parameters:
        id: $response.body#/id
    rematch:
      operationId: rematch
      parameters:
        id: $response.body#/id
    resign_match:
      operationId: resign_match
      parameters:
        id: $response.body#/id
    get_review:
      operationId: get_review
      parameters:
        id: $response.body#/id
    get_score_sheet:
      operationId: get_score_sheet
      parameters:
        id: $response.body#/id
    change_seat:
      operationId: change_seat
      parameters:
        id: $response.body#/id
    start_match:
      operationId: start_match
      parameters:
        id: $response.body#/id
    stream_events:
      operationId: stream_events
      parameters:
        id: $response.body#/id
    create_ticket:
      operationId: create_ticket
      parameters:
        id: $response.body#/id
    wait_longer:
      operationId: wait_longer
      parameters:
        id: $response.body#/id
    join_match:
      operationId: join_match
      requestBody:
        code: $response.body#/code
    get_invitation:
      operationId: get_invitation
      parameters:
        code: $response.body#/code
    then_make_move:
      operationId: make_move
      parameters:
        id: $response.body#/match/id
      requestBody:
        turn: $response.body#/match/turn/number
        move: $response.body#/match/you/legal_moves/0
    then_get_events:
      operationId: get_events
      parameters:
        id: $response.body#/match/id
        after: $response.body#/match/seq
servers:
- url: /
  description: The server that gave you this document.
tags:
- name: players
  description: Guests and their devices. There are no accounts.
- name: safety
  description: Blocking and reporting other players.
- name: matches
  description: Making, finding, joining and playing matches.
- name: following
  description: Following matches, by polling, stream, inbox or push.
- name: records
  description: A whole match in one small file.
- name: ratings
  description: Profiles, ratings and leaderboards.
- name: tournaments
  description: Swiss, round robin and knock-out, for single players and for pairs.
- name: learning
  description: The tutorial, hints, reviews and the computer players.
- name: apps
  description: For a server that brings its own users, such as a chat bot or a club's
    site.
- name: server
  description: The server itself.
