package dev.waybake.internal.bake;

import dev.waybake.internal.format.Hashes;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.UsableLinks;
import dev.waybake.internal.table.TerrainRuns;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.io.Serializable;
import java.util.Arrays;

/**
 * One profile on one map, as steps carry it. What is costly to make from it is made once in each process.
 *
 * @param key a hash that two subjects share exactly if they have the same adjacency
 */
record Subject(MapPieces pieces, Profile profile, String key) implements Serializable {
    static Subject of(MapPieces pieces, Profile profile) {
        MapInfo map = pieces.info();
        String key = String.join(
                " ",
                pieces.key(),
                map.originX() + "," + map.originY(),
                Arrays.toString(BakedGround.prices(map, profile)),
                UsableLinks.declared(map, profile).toString(),
                moveKey(profile),
                String.valueOf(profile.size()));
        return new Subject(pieces, profile, Hashes.of(key));
    }

    /** Text that two profiles share exactly if they have the same moves. */
    static String moveKey(Profile profile) {
        return profile.moves() + " " + profile.corners() + " " + profile.customMoves();
    }

    MapInfo map() {
        return pieces.info();
    }

    Adjacency adjacency(Workspace workspace) {
        GridMap map = pieces.assemble(workspace);
        long bytes = profile.size() == 1 ? 0 : 2 * TerrainRuns.bytes(map());
        return workspace.shared("adjacency " + key, Adjacency.class, bytes, () -> Adjacency.of(map, profile));
    }

    CornerBoard board(Workspace workspace) {
        Adjacency adjacency = adjacency(workspace);
        return workspace.shared(
                "board " + key, CornerBoard.class, CornerBoard.bytes(map()), () -> new CornerBoard(adjacency));
    }
}
