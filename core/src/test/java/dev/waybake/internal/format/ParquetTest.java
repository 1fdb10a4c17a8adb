package dev.waybake.internal.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Columns come back from files as they went in, and their hash tells any two apart. */
final class ParquetTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 65_535, 65_536, 65_537, 200_000})
    void columnsSurviveParquetAndBlobs(int rows) throws IOException {
        SplittableRandom random = new SplittableRandom(rows);
        Columns table = new Columns()
                .with("wide", random.longs(rows).toArray())
                .with("narrow", random.ints(rows).toArray())
                .with("zeros", new int[rows]);
        for (Columns copy : List.of(throughParquet(table), Blobs.decode(Blobs.encode(table)))) {
            assertEquals(List.of("wide", "narrow", "zeros"), List.copyOf(copy.names()));
            assertArrayEquals(table.longs("wide"), copy.longs("wide"));
            assertArrayEquals(table.ints("narrow"), copy.ints("narrow"));
            assertArrayEquals(table.ints("zeros"), copy.ints("zeros"));
        }
    }

    @Test
    void differencesOfEveryWidthSurvive() {
        SplittableRandom random = new SplittableRandom(1);
        for (int width = 0; width < Long.SIZE; width++) {
            int shift = width;
            long[] wide = random.longs(random.nextInt(400))
                    .map(value -> value >> shift)
                    .toArray();
            int[] narrow = random.ints(random.nextInt(400))
                    .map(value -> value >> shift)
                    .toArray();
            Columns copy =
                    Blobs.decode(Blobs.encode(new Columns().with("wide", wide).with("narrow", narrow)));
            assertArrayEquals(wide, copy.longs("wide"));
            assertArrayEquals(narrow, copy.ints("narrow"));
        }
    }

    @Test
    void onlyAColumnWhoseValuesRecurIsWorthGzip() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        long[] masks = random.longs(10).toArray();
        Columns table = new Columns()
                .with(
                        "mask",
                        random.ints(70_000, 0, 10).mapToLong(at -> masks[at]).toArray())
                .with("noise", random.ints(70_000, 0, 1 << 20).toArray());
        assertEquals(
                List.of(true, false, false),
                EncodedPart.encode("t/r0", table).part().chunks().stream()
                        .map(EncodedPart.Chunk::isGzip)
                        .toList());
        assertEquals(Hashes.of(table), Hashes.of(throughParquet(table)));
    }

    @Test
    void neighbouringPartsOfATableShareFilesOfAtLeast32Megabytes() {
        List<EncodedPart> parts = new ArrayList<>();
        for (String name : List.of("b/r0", "a/r10", "a/r9", "a/r0", "a/r11", "a/r1")) {
            parts.add(new EncodedPart(name, "", 1, "", List.of(new EncodedPart.Chunk("x", false, 12 << 20, 0, 0, 0))));
        }
        assertEquals(
                List.of(List.of("a/r0", "a/r1", "a/r9"), List.of("a/r10", "a/r11"), List.of("b/r0")),
                EncodedPart.byFile(parts).stream()
                        .map(file -> file.stream().map(Part::part).toList())
                        .toList());
    }

    private static Columns throughParquet(Columns table) throws IOException {
        EncodedPart.WithBytes encoded = EncodedPart.encode("t/r0", table);
        byte[] file = ParquetWriter.join(List.of(encoded.part()), part -> encoded.bytes())
                .bytes();
        return ParquetReader.readWhole(file);
    }

    @Test
    void aTableWithColumnsOfTwoLengthsIsRefused() {
        Columns ragged = new Columns().with("a", new int[2]).with("b", new int[3]);
        assertThrows(IllegalStateException.class, () -> EncodedPart.encode("t/r0", ragged));
    }

    @Test
    void theHashCoversNamesTypesLengthsAndValues() {
        Stream<Columns> different = Stream.of(
                new Columns().with("a", new int[] {1, 0}),
                new Columns().with("b", new int[] {1, 0}),
                new Columns().with("a", new int[] {0, 1}),
                new Columns().with("a", new long[] {1}),
                new Columns().with("a", new int[] {1}).with("b", new int[] {0}),
                new Columns().with("a", new int[] {1, 0}).with("b", new int[0]));
        assertEquals(6, different.map(Hashes::of).distinct().count());
    }

    @Test
    void hashesAreTheStandardOnes() {
        assertEquals("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", Hashes.of("abc"));
        assertEquals("cbf43926", Hashes.checksum("123456789"));
        assertEquals("00000000", Hashes.checksum(""));
    }
}
