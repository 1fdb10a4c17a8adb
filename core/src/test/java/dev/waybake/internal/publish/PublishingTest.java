package dev.waybake.internal.publish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.internal.format.FolderStorage;
import dev.waybake.internal.format.StoredTables;
import dev.waybake.internal.format.TableSource;
import dev.waybake.internal.tables.Tables;
import dev.waybake.map.BadInputException;
import dev.waybake.testing.FaultyStorage;
import dev.waybake.testing.SampleTables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A folder always holds one whole bake, and only what bakes wrote is ever removed from it. */
final class PublishingTest {
    /** Two new table files, then the manifest, then two deletions. */
    private static final int MANIFEST_CHANGE = 2;

    private static final int CHANGES = 5;

    private final TableSource old = SampleTables.tables(1);
    private final TableSource fresh = SampleTables.tables(2);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(FaultyStorage.Fault.class)
    void aFaultAtAnyStepLeavesWholeTablesAndTheNextBakeCleansUp(FaultyStorage.Fault fault) throws IOException {
        Publication.save(old, new FolderStorage(folder));
        Set<String> before = SampleTables.filesIn(folder);
        for (int at = 0; at < CHANGES; at++) {
            FaultyStorage storage = new FaultyStorage(new FolderStorage(folder), fault, at);
            if (at <= MANIFEST_CHANGE) {
                assertThrows(UncheckedIOException.class, () -> Publication.save(fresh, storage));
            } else {
                Publication.save(fresh, storage);
            }
            assertTrue(storage.fired());
            boolean landed =
                    at > MANIFEST_CHANGE || (at == MANIFEST_CHANGE && fault == FaultyStorage.Fault.UNCONFIRMED);
            assertEquals((landed ? fresh : old).digest(), SampleTables.digestOf(folder), "change " + at);
            if (!landed && fault != FaultyStorage.Fault.KILLED) {
                assertEquals(before, SampleTables.filesIn(folder));
            }
            Publication.save(old, new FolderStorage(folder));
            assertEquals(before, SampleTables.filesIn(folder));
        }
    }

    @Test
    void aUsersFilesSurviveEvenWhenTheyLookLikeOurs() throws IOException {
        Publication.save(old, new FolderStorage(folder));
        Publication.save(old, new FolderStorage(folder.resolve("backup")));
        String ours = SampleTables.fileOf(folder, "set-0/rows/r0-0");
        List<String> theirs =
                List.of("notes.txt", "_cache/mine.tmp", "set-0/rows/mine.parquet", ours.replace("r0-0", "r9-9"));
        for (String name : theirs) {
            Files.writeString(folder.resolve(name), "mine");
        }
        Publication.save(fresh, new FolderStorage(folder));
        assertTrue(SampleTables.filesIn(folder).containsAll(theirs));
        assertEquals(old.digest(), SampleTables.digestOf(folder.resolve("backup")));
        assertFalse(Files.exists(folder.resolve(ours)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"name\": \"my waybake game\"}",
                "{\"name\": \"my game\", \"format\": \"waybake\"}",
                "{}",
                "",
                "{"
            })
    void aUsersOwnManifestIsNotOverwritten(String text) throws IOException {
        Files.writeString(folder.resolve("manifest.json"), text);
        assertThrows(BadInputException.class, () -> Publication.save(old, new FolderStorage(folder)));
        assertEquals(Set.of("manifest.json"), SampleTables.filesIn(folder));
    }

    @Test
    void savingAgainRepairsDamage() throws IOException {
        Publication.save(old, new FolderStorage(folder));
        Path table = folder.resolve(SampleTables.fileOf(folder, "map/all"));
        Path manifest = folder.resolve("manifest.json");
        Files.writeString(manifest, Files.readString(manifest).substring(0, 9));
        Files.writeString(table, "damaged");
        Publication.save(old, new FolderStorage(folder));
        assertEquals(old.digest(), SampleTables.digestOf(folder));
    }

    @Test
    void aSecondWriterWaitsForTheFirst() throws Exception {
        CountDownLatch waiting = new CountDownLatch(1);
        CompletableFuture<Void> second;
        try (Publication first = Publication.begin(new FolderStorage(folder), message -> {})) {
            second = CompletableFuture.runAsync(() -> {
                try {
                    Publication.begin(new FolderStorage(folder), message -> waiting.countDown())
                            .close();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
            assertTrue(waiting.await(1, TimeUnit.MINUTES), "no wait for " + first);
            assertFalse(second.isDone());
        }
        second.join();
    }

    @Test
    void readersSeeOneWholeBakeWhileTwoWritersRace() {
        Publication.save(old, new FolderStorage(folder));
        CompletableFuture<Void> writers = CompletableFuture.allOf(keepSaving(old), keepSaving(fresh));
        do {
            assertTrue(Set.of(old.digest(), fresh.digest()).contains(SampleTables.digestOf(folder)));
        } while (!writers.isDone());
        writers.join();
    }

    @Test
    void aLoadThatIsOvertakenStartsAgainOnTheNewTables() {
        Publication.save(old, new FolderStorage(folder));
        List<String> seen = new ArrayList<>();
        Tables.read(folder, source -> {
            seen.add(source.digest());
            Publication.save(fresh, new FolderStorage(folder));
            return SampleTables.digestOf(source);
        });
        assertEquals(List.of(old.digest(), fresh.digest()), seen);
    }

    @Test
    void tablesOpenOnDemandSayWhenTheyWereReplaced() {
        Publication.save(old, new FolderStorage(folder));
        TableSource open = Tables.open(folder);
        Publication.save(fresh, new FolderStorage(folder));
        assertThrows(StoredTables.Replaced.class, () -> open.read("set-0/rows/r0-0"));
    }

    private CompletableFuture<Void> keepSaving(TableSource tables) {
        return CompletableFuture.runAsync(
                () -> {
                    for (int i = 0; i < 10; i++) {
                        Publication.save(tables, new FolderStorage(folder));
                    }
                },
                task -> new Thread(task).start());
    }
}
