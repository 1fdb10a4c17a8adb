package dev.waybake.jobs.cli;

import dev.waybake.RouteTables;
import dev.waybake.map.BadInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Serves routes, edits and behaviours over standard input and output. */
@Command(
        name = "query",
        description = "Answer each request on standard input with one line of JSON.",
        footer = {
            "%nRequests:",
            "  route X Y GX GY          block X Y         watched TX TY FX FY R",
            "  distance X Y GX GY       open X Y          flank X Y TX TY FX FY R [left|right]",
            "  link X Y X Y C           cost X Y C        flee X Y BUDGET TX TY [TX TY ...]",
            "  unlink X Y X Y           npc ID            weave X Y GX GY",
            "                           npc -             wander X Y BUDGET SEED"
        })
final class QueryCommand implements Callable<Integer> {
    private final InputStream in;
    private final OutputStream out;

    @Parameters(paramLabel = "TABLES", description = TablesOptions.TABLES)
    Path path;

    @Mixin
    TablesOptions options;

    QueryCommand(InputStream in, OutputStream out) {
        this.in = in;
        this.out = new BufferedOutputStream(out, 1 << 16);
    }

    @Override
    public Integer call() throws IOException {
        RouteTables tables = options.load(path);
        Conversation conversation =
                new Conversation(tables, options.profile(tables.options()).name());
        Requests requests = new Requests(in, out);
        try {
            while (answerNext(requests, conversation)) {
                // Each round has answered one request.
            }
        } finally {
            out.flush();
        }
        return Main.OK;
    }

    private boolean answerNext(Requests requests, Conversation conversation) throws IOException {
        Answer answer;
        try {
            Request request = requests.next();
            if (request == null) {
                return false;
            }
            answer = conversation.answer(request);
        } catch (BadInputException e) {
            answer = new Answer().status("error").text("message", String.valueOf(e.getMessage()));
        }
        out.write(answer.line().getBytes(StandardCharsets.UTF_8));
        return true;
    }
}
