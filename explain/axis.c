#include "axis.h"

#include "../cli/exact.h"

#include <assert.h>
#include <math.h>

/* A longer distance is drawn as this long, so that a far box does not squash the others. */
static const double longest_drawn = 160;

static bool comes_before(Edge a, Edge b) {
    return a.at < b.at || (a.at == b.at && !a.closes_point && b.closes_point);
}

static void add_edge(Axis *axis, Edge edge) {
    int place = 0;
    while (place < axis->count && comes_before(axis->edges[place], edge)) place++;
    if (place < axis->count && !comes_before(edge, axis->edges[place])) return; /* already there */
    assert(axis->count < MOST_EDGES);
    for (int i = axis->count++; i > place; i--) axis->edges[i] = axis->edges[i - 1];
    axis->edges[place] = edge;
}

void axis_add(Axis *axis, double low, double size) {
    const double high = exact_sum(low, size);
    add_edge(axis, (Edge){.at = low});
    add_edge(axis, (Edge){.at = high, .closes_point = high == low});
}

void axis_fit(Axis *axis, int length) {
    Edge *edges = axis->edges;
    const int last = axis->count - 1;
    assert(last >= 1 && last <= length);
    double along[MOST_EDGES] = {0};
    for (int i = 1; i <= last; i++)
        along[i] = along[i - 1] + fmin(edges[i].at - edges[i - 1].at, longest_drawn);

    for (int i = 1; i <= last; i++) {
        const double to_scale = round(along[i] * length / along[last]);
        const int earliest = edges[i - 1].position + 1, latest = length - (last - i);
        edges[i].position = (int)fmin(fmax(to_scale, earliest), latest);
    }
}

Stretch axis_stretch(const Axis *axis, double low, double size) {
    const double high = exact_sum(low, size);
    int from = 0, to = 0;
    for (int i = 0; i < axis->count; i++) {
        const Edge edge = axis->edges[i];
        if (edge.at == low) from = edge.position;
        if (edge.at == high && !edge.closes_point) to = edge.position;
    }
    /* A box of zero size runs from the first of its two edges to the second. */
    return high == low ? (Stretch){to, from} : (Stretch){from, to};
}
