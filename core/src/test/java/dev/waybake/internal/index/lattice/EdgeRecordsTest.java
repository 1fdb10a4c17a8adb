package dev.waybake.internal.index.lattice;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.internal.hub.PointCodes;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.IntList;
import org.junit.jupiter.api.Test;

class EdgeRecordsTest {
    @Test
    void numbersOnEitherSideOfAByteReadBack() {
        for (int entries : new int[] {1, 254, 255, 256, 32_767}) {
            for (int steps : new int[] {1, 254, 255, 256, 30_000}) {
                int edge = 7;
                byte[] bytes = new byte[edge + EdgeRecords.headBytes(entries, steps) + steps];
                int at = EdgeRecords.putHead(bytes, edge, entries, steps, 0x81);
                for (int x = 0; x < steps; x++) {
                    at = PointCodes.write(Cell.at(x, 0), Cell.at(x + 1, 0), bytes, at);
                }
                IntList points = new IntList();
                points.add(Cell.at(0, 0));
                EdgeRecords.follow(bytes, edge, points);

                assertEquals(entries, EdgeRecords.entries(bytes, edge));
                assertEquals(0x81, EdgeRecords.onward(bytes, edge));
                assertEquals(bytes.length, EdgeRecords.next(bytes, edge));
                assertEquals(Cell.at(steps, 0), points.last());
            }
        }
    }
}
