package dev.waybake.jobs.input;

import dev.waybake.map.Fence;
import java.util.ArrayList;
import java.util.List;

/** What the reading of one map finds that only the world round it can settle. */
public final class PartFindings {
    private final List<Exit> exits = new ArrayList<>();
    private final List<Fence> rimFences = new ArrayList<>();
    private boolean bare;

    /** The warps to other maps; the reader adds to this. */
    public List<Exit> exits() {
        return exits;
    }

    /** The fences between one of its cells and whatever lies beyond it; the reader adds to this. */
    public List<Fence> rimFences() {
        return rimFences;
    }

    /** Says that nothing in the map marks any wall, which is no fault if other maps do. */
    public void markBare() {
        bare = true;
    }

    public boolean isBare() {
        return bare;
    }
}
