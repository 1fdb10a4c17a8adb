package dev.waybake.internal.hub;

import dev.waybake.internal.format.Columns;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import java.io.Serializable;

/** The {@link Graph} of some portals in one box, as the driver knows it: a blob's handle and its size. */
public record Subgraph(Box box, String handle, int portals, long bytes) implements Serializable {
    static Subgraph put(Box box, Columns graph, Workspace workspace) {
        return new Subgraph(box, workspace.put(graph), graph.length("cell"), graph.bytes());
    }
}
