package dev.waybake.internal.hub;

import dev.waybake.internal.space.Adjacency;

/**
 * The loaded hub labels of one adjacency. Any thread may read them.
 *
 * @param facts what they hold
 * @param adjacency the graph that they were baked from
 * @param forward distances from portals to hubs
 * @param backward distances from hubs to portals; the same object where routes cost the same both ways
 */
public record TableSet(SetFacts facts, Adjacency adjacency, HubLabels forward, HubLabels backward) {
    public static TableSet open(SetFacts facts, Adjacency adjacency, RegionLoader loader) {
        HubLabels forward = new HubLabels(facts, 0, loader);
        return new TableSet(
                facts,
                adjacency,
                forward,
                facts.layout().directions() == 1 ? forward : new HubLabels(facts, 1, loader));
    }
}
