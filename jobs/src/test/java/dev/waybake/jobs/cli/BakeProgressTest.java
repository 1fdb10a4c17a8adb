package dev.waybake.jobs.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** Stages that overlap are shown together and reported apart. */
final class BakeProgressTest {
    @Test
    void aLogNamesAStageOnceHoweverManyProfilesStartItTogether() {
        StringWriter shown = new StringWriter();
        BakeProgress progress = new BakeProgress(new PrintWriter(shown, true), false);

        for (String stage : List.of("levels", "levels", "rows", "levels")) {
            CompletableFuture.runAsync(() -> progress.stageStarted(stage, 1), task -> new Thread(task).start())
                    .join();
        }

        assertEquals(
                List.of("levels: 0/1", "levels and 2 more: 0/3"),
                shown.toString().lines().toList());
    }

    @Test
    void eachOfTwoStagesKeepsItsOwnStepsAndWork() {
        StringWriter shown = new StringWriter();
        BakeProgress progress = new BakeProgress(new PrintWriter(shown, true), false);
        progress.stageStarted("levels", 2);
        progress.stepsDone(1);
        CompletableFuture.runAsync(
                        () -> {
                            progress.stageStarted("rows", 1);
                            progress.stepsDone(1);
                            progress.stageEnded(new long[] {5_000_000_000L});
                        },
                        task -> new Thread(task).start())
                .join();
        progress.stepsDone(1);
        progress.stageEnded(new long[] {1_000_000_000L, 2_000_000_000L});
        assertEquals(
                List.of("levels: 0/2", "levels and 1 more: 1/3"),
                shown.toString().lines().limit(2).toList());
        assertEquals(
                List.of("rows 1 5.0", "levels 2 3.0"),
                progress.stages().stream()
                        .map(stage -> stage.name() + " " + stage.steps() + " " + stage.work())
                        .toList());
    }
}
