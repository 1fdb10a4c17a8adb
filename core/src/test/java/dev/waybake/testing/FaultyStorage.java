package dev.waybake.testing;

import dev.waybake.internal.format.Storage;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A storage whose changes go wrong, counting from the first. */
public record FaultyStorage(Storage real, Fault fault, int at, AtomicInteger changes) implements Storage {
    public enum Fault {
        /** One change fails. */
        ONCE,
        /** One change is made but reports failure, as when a reply is lost. */
        UNCONFIRMED,
        /** From here on writes fail but deletions work. */
        FULL_DISK,
        /** From here on nothing changes, as if the process were dead. */
        KILLED
    }

    private interface Change {
        void make() throws IOException;
    }

    public FaultyStorage(Storage real, Fault fault, int at) {
        this(real, fault, at, new AtomicInteger());
    }

    public boolean fired() {
        return changes.get() > at;
    }

    @Override
    public void write(String name, byte[] bytes) throws IOException {
        attempt(() -> real.write(name, bytes), fault == Fault.FULL_DISK || fault == Fault.KILLED);
    }

    @Override
    public void delete(String name) throws IOException {
        attempt(() -> real.delete(name), fault == Fault.KILLED);
    }

    private void attempt(Change change, boolean failsForGood) throws IOException {
        int number = changes.getAndIncrement();
        boolean fails = number == at || (number > at && failsForGood);
        if (!fails || fault == Fault.UNCONFIRMED) {
            change.make();
        }
        if (fails) {
            throw new IOException("injected " + fault);
        }
    }

    @Override
    public byte[] read(String name) throws IOException {
        return real.read(name);
    }

    @Override
    public String location() {
        return real.location();
    }

    @Override
    public Map<String, Long> list() throws IOException {
        return real.list();
    }

    @Override
    public Lock lock(Runnable onWait) throws IOException, InterruptedException {
        return real.lock(onWait);
    }
}
