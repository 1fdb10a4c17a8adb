package dev.waybake.bench.games;

import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.List;

/** A game that is the same in every run, but for the pathfinder's choices among equally cheap routes. */
public interface Game {
    /** The map before the first tick. */
    GridMap map();

    /** What numbers the cells. */
    PlainGrid grid();

    List<Profile> profiles();

    /** Plays a tick; they come in order, from 0. */
    void tick(int tick, Paths paths);
}
