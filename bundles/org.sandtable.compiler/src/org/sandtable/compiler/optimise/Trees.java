package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.function.Predicate;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Local;

final class Trees {
    private Trees() {}

    static int count(Expr tree, Predicate<Expr> test) {
        var nodes = new ArrayList<Expr>();
        tree.forEachNode(nodes::add);
        return (int) nodes.stream().filter(test).count();
    }

    static int size(Expr tree) {
        return count(tree, node -> true);
    }

    static Expr replace(Expr tree, Local local, Expr value) {
        return tree.rewrite(node -> node instanceof Read read && read.local().id() == local.id() ? value : node);
    }
}
