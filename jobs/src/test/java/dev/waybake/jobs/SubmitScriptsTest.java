package dev.waybake.jobs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The scripts in {@code deploy/} end as the bake did. Their path holds only mocks, so they reach no cluster. */
@DisabledOnOs(OS.WINDOWS)
final class SubmitScriptsTest {
    @TempDir
    Path mocks;

    @BeforeEach
    void writeMocks() throws IOException {
        mock("spark-submit", "printf '%s\\n' \"$@\" >submitted; exit $SUBMIT");
        mock("date", "echo 1");
        mock("sleep", "echo >>slept");
        mock("kubectl", """
                [[ $(<submitted) == *"driver.pod.name=$3"$'\\n'* ]] || exit 1
                [[ $* == *"--server https://cluster.invalid:6443 --namespace games "* ]] || exit 1
                phases=($PHASES)
                [[ -f slept ]] && phase=${phases[1]} || phase=${phases[0]}
                [[ $phase != gone ]] || exit 1
                [[ $* == *.status.phase* ]] && printf %s "$phase" || printf %s "$CODE"
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "0, Succeeded, 0, 0",
        "0, Failed, 2, 2",
        "0, Failed, 137, 137",
        "0, Failed, '', 2",
        "0, Failed, 0, 2",
        "0, Unknown, '', 2",
        "0, gone, '', 2",
        "0, Running Succeeded, 0, 0",
        "0, Pending Failed, 1, 1",
        "101, Succeeded, 0, 101"
    })
    void kubernetesEndsAsTheDriverDid(String submit, String phases, String code, int status) throws Exception {
        assertEquals(status, run("kubernetes.sh", Map.of("SUBMIT", submit, "PHASES", phases, "CODE", code)));
        assertTrue(submitted().containsAll(List.of("a b.map", "spark.kubernetes.submission.waitAppCompletion=true")));
    }

    @Test
    void kubernetesSubmitsNothingWithoutKubectl() throws Exception {
        Files.delete(mocks.resolve("kubectl"));

        assertEquals(2, run("kubernetes.sh", Map.of("SUBMIT", "0")));
        assertFalse(Files.exists(mocks.resolve("submitted")));
    }

    @Test
    void yarnWaitsForTheBakeAndFailsWithIt() throws Exception {
        assertEquals(1, run("yarn.sh", Map.of("SUBMIT", "1")));
        assertTrue(submitted().contains("spark.yarn.submit.waitAppCompletion=true"));
    }

    private void mock(String name, String script) throws IOException {
        assertTrue(Files.writeString(mocks.resolve(name), "#!/bin/bash\n" + script)
                .toFile()
                .setExecutable(true));
    }

    private List<String> submitted() throws IOException {
        return Files.readAllLines(mocks.resolve("submitted"));
    }

    private int run(String script, Map<String, String> answers) throws IOException, InterruptedException {
        ProcessBuilder bash = new ProcessBuilder(
                        "/bin/bash",
                        Path.of("../deploy", script).toAbsolutePath().toString(),
                        "a b.map")
                .directory(mocks.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        bash.environment().putAll(answers);
        bash.environment()
                .putAll(Map.of(
                        "PATH",
                        mocks.toString(),
                        "MASTER",
                        "k8s://cluster.invalid:6443",
                        "IMAGE",
                        "waybake",
                        "NAMESPACE",
                        "games"));
        return bash.start().waitFor();
    }
}
