package dev.waybake.internal.publish;

import dev.waybake.internal.bake.Workspace;
import java.util.function.Supplier;

/** What workspaces do alike, wherever they keep parcels. */
abstract class SharingWorkspace implements Workspace {
    final StepMemory memory;
    private final String scope;

    SharingWorkspace(StepMemory memory, String scope) {
        this.memory = memory;
        this.scope = scope;
    }

    @Override
    public final <T> T shared(String key, Class<T> type, long bytes, Supplier<T> make) {
        return memory.shared.get(scope + key, type, bytes, make);
    }
}
