package org.sandtable.compiler.ir;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Works on all of a program's functions, on every core, but on each only after those that it calls. */
public final class CalleesFirst<T, E extends Exception> {
    private final Map<String, FutureTask<T>> tasks = new HashMap<>();
    private final Class<E> failure;

    @FunctionalInterface
    public interface Work<T, E extends Exception> {
        /** @param callees what the work gave for those that it calls directly, by name */
        T apply(Callable callable, Map<String, T> callees) throws E;
    }

    private CalleesFirst(Program program, Class<E> failure, Work<T, E> work) {
        this.failure = failure;
        for (Callable callable : program.callables()) {
            tasks.put(callable.name(), new FutureTask<>(() -> {
                var callees = new HashMap<String, T>();
                for (String name : callable.callees()) {
                    callees.put(name, resultOf(name));
                }
                return work.apply(callable, callees);
            }));
        }
    }

    public static <T> List<T> map(Program program, Work<T, RuntimeException> work) {
        return map(program, RuntimeException.class, work);
    }

    /** The results are in the program's order, and of several failures the first in that order is thrown. */
    public static <T, E extends Exception> List<T> map(Program program, Class<E> failure, Work<T, E> work) throws E {
        var all = new CalleesFirst<>(program, failure, work);
        program.callables().parallelStream()
                .forEach(callable -> all.tasks.get(callable.name()).run());
        var results = new ArrayList<T>();
        for (Callable callable : program.callables()) {
            results.add(all.resultOf(callable.name()));
        }
        return results;
    }

    /** A task runs once: here, unless another thread has taken it up. */
    private T resultOf(String name) throws E {
        FutureTask<T> task = tasks.get(name);
        task.run();
        try {
            return Uninterruptibles.getUninterruptibly(task);
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(e.getCause());
            throw failure.cast(e.getCause());
        }
    }
}
