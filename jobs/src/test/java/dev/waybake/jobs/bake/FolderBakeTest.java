package dev.waybake.jobs.bake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.bake.Bake;
import dev.waybake.internal.format.Columns;
import dev.waybake.internal.format.EncodedPart;
import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.Part;
import dev.waybake.internal.format.Storage;
import dev.waybake.internal.pipeline.HeapBudget;
import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.internal.pipeline.Pipeline;
import dev.waybake.internal.pipeline.Step;
import dev.waybake.internal.pipeline.StepExecutor;
import dev.waybake.internal.pipeline.ThreadExecutor;
import dev.waybake.internal.pipeline.Workspace;
import dev.waybake.internal.space.Box;
import dev.waybake.internal.space.Tiling;
import dev.waybake.internal.tables.Tables;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeListener;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.FaultyStorage;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.SampleTables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However a bake into a folder is interrupted, resumed or spared work, it gives the tables of a plain bake. */
final class FolderBakeTest {
    private static final BakeOptions OPTIONS =
            BakeOptions.DEFAULT.withSector(16).withRegion(32);
    private static final AtomicInteger RUNS = new AtomicInteger();
    private static final GridMap MAP = rooms();
    private static final GridMap EDITED =
            MAP.toBuilder().fill(2, 2, 3, 3, Terrain.WALL).build();

    @TempDir
    Path out;

    @TempDir
    Path other;

    @Test
    void aKilledBakeLeavesTheOldTablesAndThenResumes() throws IOException {
        FaultyStorage counting = new FaultyStorage(new FolderStorage(other), FaultyStorage.Fault.ONCE, 1 << 30);
        String digest = bake(EDITED, OPTIONS, counting, null).digest();
        int changes = counting.changes().get();
        for (int at : new int[] {changes / 12, changes / 6, changes / 3}) {
            String oldDigest = bake(MAP, out, null).digest();
            FaultyStorage dying = new FaultyStorage(new FolderStorage(out), FaultyStorage.Fault.KILLED, at);
            assertThrows(UncheckedIOException.class, () -> bake(EDITED, OPTIONS, dying, null));
            assertTrue(dying.fired());
            assertEquals(oldDigest, SampleTables.digestOf(out));

            assertTrue(bake(EDITED, out, null).reusedSteps() > 0);
            assertEquals(digest, SampleTables.digestOf(out));
            assertEquals(SampleTables.filesIn(other), SampleTables.filesIn(out));
        }
    }

    @Test
    void aFullDiskLeavesTheOldTablesAndNoOthers() throws IOException {
        String digest = bake(MAP, out, null).digest();
        Set<String> before = tableFiles();
        for (int at = 0; at < 100; at += 33) {
            FaultyStorage full = new FaultyStorage(new FolderStorage(out), FaultyStorage.Fault.FULL_DISK, at / 3);
            String message = assertThrows(UncheckedIOException.class, () -> bake(EDITED, OPTIONS, full, null))
                    .getMessage();
            assertTrue(full.fired() && message.startsWith("Cannot write " + out), message);
            assertEquals(digest, SampleTables.digestOf(out));
            assertEquals(before, tableFiles());
        }
    }

    @Test
    void reuseSparesStepsAndChangesNothing() {
        bake(MAP, out, null);
        for (Path target : new Path[] {other, out}) {
            Outcome outcome = bake(EDITED, target, out);
            assertFalse(outcome.unchanged());
            assertTrue(outcome.reusedSteps() > 0);
            assertEquals(plainDigest(EDITED, OPTIONS), SampleTables.digestOf(target));
        }
    }

    @Test
    void withoutReuseAFinishedBakeLendsNothing() {
        bake(MAP, out, null);
        assertEquals(
                bake(EDITED, other, null).reusedSteps(), bake(EDITED, out, null).reusedSteps());
    }

    @Test
    void anUnchangedMapIsCopiedWithItsCacheAndItsNewProperties() throws IOException {
        bake(MAP, out, null);
        assertTrue(bake(MAP.toBuilder().property("source", "moved").build(), other, out)
                .unchanged());
        assertEquals("moved", Tables.open(other).properties().get("source"));
        assertEquals(SampleTables.filesIn(out), SampleTables.filesIn(other));
        assertTrue(bake(MAP, other, other).unchanged());
        assertEquals(SampleTables.filesIn(out), SampleTables.filesIn(other));
    }

    @Test
    void reuseFollowsEveryKindOfChange() {
        SplittableRandom random = new SplittableRandom(7);
        GridMap map = RandomMaps.walls(random, 50, 40);
        BakeOptions options = OPTIONS;
        for (int round = 0; round < 25; round++) {
            switch (round % 5) {
                case 0 ->
                    options = RandomMaps.options(
                            random,
                            round % 2 == 0
                                    ? Profile.DEFAULT
                                    : RandomMaps.profile(random, RandomMaps.walls(random, 50, 40)));
                case 1 -> map = RandomMaps.withLinks(random, map, 1);
                case 2 -> map = map.toBuilder().clearLinks().build();
                default ->
                    map = map.toBuilder()
                            .fill(
                                    random.nextInt(48),
                                    random.nextInt(38),
                                    2,
                                    2,
                                    round == 18 ? Terrain.ofCost(3) : Terrain.WALL)
                            .build();
            }
            bake(map, options, new FolderStorage(out), new FolderStorage(out));
            assertEquals(plainDigest(map, options), SampleTables.digestOf(out), "round " + round);
        }
    }

    @Test
    void damageToAnyFileOfTheOldBakeIsNotInherited() throws IOException {
        for (String kind : new String[] {".step", ".parquet", ".index", ".json"}) {
            String digest = bake(MAP, out, null).digest();
            Set<String> names = SampleTables.filesIn(out);
            names.removeIf(name -> !name.endsWith(kind));
            assertFalse(names.isEmpty());
            for (String name : names) {
                byte[] bytes = Files.readAllBytes(out.resolve(name));
                bytes[bytes.length / 2] ^= 1;
                Files.write(out.resolve(name), bytes);
            }
            bake(MAP, other.resolve(kind), out);
            assertEquals(digest, SampleTables.digestOf(other.resolve(kind)));
            bake(EDITED, out, out);
            assertEquals(plainDigest(EDITED, OPTIONS), SampleTables.digestOf(out));
        }
    }

    @Test
    void aKilledBakeResumesEveryKindOfStepAndTrustsNoDamagedCheckpoint() throws IOException {
        for (GridMap map :
                List.of(MAP, MAP.toBuilder().set(1, 1, Terrain.ofCost(2)).build())) {
            AtomicInteger steps = new AtomicInteger();
            Path folder = Files.createTempDirectory(out, "bake");
            bakeUpToPublishing(map, folder, steps);
            assertEquals(
                    steps.get(),
                    bake(map.toBuilder().property("note", "new").build(), folder, null)
                            .reusedSteps());
            assertEquals(plainDigest(map, OPTIONS), SampleTables.digestOf(folder));

            folder = Files.createTempDirectory(out, "bake");
            bakeUpToPublishing(map, folder, steps);
            for (String name : SampleTables.filesIn(folder)) {
                if (name.endsWith(".step")) {
                    byte[] bytes = Files.readAllBytes(folder.resolve(name));
                    bytes[bytes.length - 3] ^= 1;
                    Files.write(folder.resolve(name), bytes);
                }
            }
            int inAFreshFolder =
                    bake(map, Files.createTempDirectory(out, "bake"), null).reusedSteps();
            assertEquals(inAFreshFolder, bake(map, folder, null).reusedSteps());
            assertEquals(plainDigest(map, OPTIONS), SampleTables.digestOf(folder));
        }
    }

    private record Writing(int region) implements Step<Part> {
        @Override
        public Part run(Workspace workspace) {
            RUNS.incrementAndGet();
            return workspace.write("t/r" + region, new Columns().with("x", new int[] {region, 7}));
        }

        @Override
        public Object reuseKey(Workspace workspace) {
            return this;
        }
    }

    @Test
    void stepsThatWrotePartsAreReusedFromStagesThatOverlap() {
        RUNS.set(0);
        List<Integer> regions = IntStream.range(0, 20).boxed().toList();
        for (Path target : List.of(out, other)) {
            BakeFolders folders = new BakeFolders(new FolderStorage(target), new FolderStorage(out), "test");
            ResumingExecutor executor = new ResumingExecutor(new ThreadExecutor(2, new HeapBudget(0, "")), folders);
            Pipeline pipeline = new Pipeline(executor, folders.workspace(), BakeListener.SILENT);
            List<EncodedPart> parts = regions.parallelStream()
                    .map(region -> (EncodedPart)
                            pipeline.run("rows", List.of(new Writing(region))).get(0))
                    .toList();
            new FileStep(parts, folders.workspace()).run(folders.workspace());
            assertEquals(regions.size(), executor.reusable().size());
            assertEquals(regions.size(), RUNS.get());
        }
    }

    /** Leaves what a bake that is killed after its last step leaves. */
    private static void bakeUpToPublishing(GridMap map, Path folder, AtomicInteger steps) {
        BakeFolders folders = new BakeFolders(new FolderStorage(folder), null, "test");
        StepExecutor executor = new ResumingExecutor(new ThreadExecutor(1, new HeapBudget(1L << 30, "")), folders);
        Pipeline pipeline = new Pipeline(executor, folders.workspace(), new BakeListener() {
            @Override
            public void stepsDone(int count) {
                steps.addAndGet(count);
            }
        });
        Bake.run(MapPieces.of(map, pipeline.workspace()), OPTIONS, pipeline);
    }

    @Test
    void aCheckpointThatHoldsAnyOtherClassIsIgnored() throws IOException {
        Storage folder = new FolderStorage(out);
        StepFile plain = StepFile.of("plain", List.of(new Box(1, 2, 3, 4)), new TreeMap<>(), "");
        plain.writeTo(folder);
        assertEquals(plain.checkpoint(), StepFile.read(folder, "plain").checkpoint());
        StepFile.of("other", new BitSet(), new TreeMap<>(), "").writeTo(folder);
        assertNull(StepFile.read(folder, "other"));
    }

    @Test
    void fingerprintsTellValuesApartByContentAlone() {
        assertEquals(Fingerprint.of(List.of(new Box(1, 2, 3, 4))), Fingerprint.of(Arrays.asList(new Box(1, 2, 3, 4))));
        List<Object> values = List.of(
                List.of(1, 23),
                List.of(12, 3),
                List.of(List.of(1), 23),
                List.of("1:12:23"),
                new Box(1, 2, 3, 4),
                new Tiling(1, 2, 3, 4));
        assertEquals(
                values.size(), values.stream().map(Fingerprint::of).distinct().count());
        assertThrows(IllegalArgumentException.class, () -> Fingerprint.of(new int[1]));
    }

    @Test
    void anotherBuildsWorkIsNotReused() {
        bake(MAP, out, null);
        BakeFolders folders = new BakeFolders(new FolderStorage(out), new FolderStorage(out), "newer");
        Outcome outcome = bake(MAP, OPTIONS, folders, 1L << 30);
        assertFalse(outcome.unchanged());
        assertEquals(bake(MAP, other, null).reusedSteps(), outcome.reusedSteps());
    }

    @Test
    void aBakeThatCannotFitNamesTheExecutorsSetting() {
        BakeFolders folders = new BakeFolders(new FolderStorage(out), null, "test");
        String message = assertThrows(BadInputException.class, () -> bake(MAP, OPTIONS, folders, 100))
                .getMessage();
        assertTrue(message.contains("raise the setting"), message);
    }

    private Set<String> tableFiles() throws IOException {
        Set<String> names = SampleTables.filesIn(out);
        names.removeIf(name -> name.startsWith("_cache/"));
        return names;
    }

    private static GridMap rooms() {
        GridMap.Builder map = GridMap.builder(96, 80).fill(0, 0, 96, 80, Terrain.GROUND);
        for (int y = 0; y < 80; y += 8) {
            for (int x = 0; x < 96; x += 8) {
                map.fill(x + 7, y, 1, 8, Terrain.WALL).fill(x, y + 7, 8, 1, Terrain.WALL);
                map.set(x + 7, y + (x + y) % 7, Terrain.GROUND).set(x + (x * y) % 7, y + 7, Terrain.GROUND);
            }
        }
        return map.build();
    }

    private static String plainDigest(GridMap map, BakeOptions options) {
        return Bake.inMemory(map, options, BakeListener.SILENT).digest();
    }

    private static Outcome bake(GridMap map, Path folder, Path old) {
        return bake(map, OPTIONS, new FolderStorage(folder), old == null ? null : new FolderStorage(old));
    }

    private static Outcome bake(GridMap map, BakeOptions options, Storage folder, Storage old) {
        return bake(map, options, new BakeFolders(folder, old, "test"), 1L << 30);
    }

    private static Outcome bake(GridMap map, BakeOptions options, BakeFolders folders, long heapPerStep) {
        StepExecutor executor = new ThreadExecutor(1, new HeapBudget(heapPerStep, "raise the setting"));
        return FolderBake.run(new MapInput.Whole(map), info -> options, folders, executor, BakeListener.SILENT);
    }
}
