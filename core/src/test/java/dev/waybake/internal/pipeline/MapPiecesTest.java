package dev.waybake.internal.pipeline;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.internal.space.Box;
import dev.waybake.map.GridMap;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A window has the map's cells, and needs no band but those that it lies in. */
final class MapPiecesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 9, 20})
    void aWindowIsReadFromItsOwnBands(int kinds) {
        SplittableRandom random = new SplittableRandom(kinds);
        GridMap.Builder builder = GridMap.builder(150, 700);
        for (int cell = 0; cell < 150 * 700; cell += 1 + random.nextInt(2)) {
            builder.set(cell % 150, cell / 150, Terrain.ofCost(1 + random.nextInt(kinds)));
        }
        GridMap map = builder.build();
        Workspace workspace = new MemoryWorkspace();
        List<MapPieces.Band> bands =
                new ArrayList<>(MapPieces.of(map, workspace).bands());
        bands.set(0, new MapPieces.Band("lost", MapPieces.BAND_ROWS, false));
        for (int round = 0; round < 20; round++) {
            int left = random.nextInt(150);
            int top = random.nextInt(MapPieces.BAND_ROWS, 700);
            Box box = new Box(left, top, random.nextInt(left, 150) + 1, random.nextInt(top, 700) + 1);
            GridMap window = new MapPieces(map.info(), bands).window(box, workspace);
            for (int y = 0; y < box.height(); y++) {
                for (int x = 0; x < box.width(); x++) {
                    assertEquals(map.kindAt(left + x, top + y), window.kindAt(x, y));
                }
            }
        }
    }
}
