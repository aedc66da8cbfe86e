package org.sandtable.orders.ide;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.orders.ModuleSet;
import org.sandtable.orders.Syntax;
import org.sandtable.orders.syntax.AliasDeclaration;
import org.sandtable.orders.syntax.Binding;
import org.sandtable.orders.syntax.EnumDeclaration;
import org.sandtable.orders.syntax.EnumLiteral;
import org.sandtable.orders.syntax.EventDeclaration;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.syntax.FunctionDeclaration;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.Parameter;
import org.sandtable.orders.syntax.RecordDeclaration;
import org.sandtable.orders.syntax.Signature;
import org.sandtable.orders.syntax.TypeDeclaration;
import org.sandtable.orders.syntax.Variable;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;
import org.sandtable.orders.typing.Types;
import org.sandtable.scenario.assist.Category;
import org.sandtable.scenario.assist.Explanation;
import org.sandtable.scenario.assist.Glossary;

/** Puts declarations into words, for hovers, proposals and the outline. */
public final class Descriptions {
    private static final int LONGEST_VALUE = 60;
    private static final Glossary KEYWORDS = new Glossary(Descriptions.class);

    private Descriptions() {}

    static Optional<Glossary.Entry> keyword(String word) {
        return KEYWORDS.find(word);
    }

    static Category categoryOf(Named named) {
        if (named instanceof Module) {
            return Category.MODULE;
        }
        if (named instanceof TypeDeclaration) {
            return Category.TYPE;
        }
        if (named instanceof Signature) {
            return named instanceof EventDeclaration ? Category.EVENT : Category.FUNCTION;
        }
        boolean isConstant = named instanceof EnumLiteral
                || named instanceof Variable variable
                        && Set.of(Binding.CONSTANT, Binding.GIVEN).contains(variable.getBinding());
        return isConstant ? Category.CONSTANT : Category.VARIABLE;
    }

    /** What follows the name in a list: parameters and a result, or a type. */
    static String detailOf(Named named) {
        if (named instanceof Signature signature) {
            return Syntax.signature(signature);
        }
        if (named instanceof Module || named instanceof RecordDeclaration || named instanceof EnumDeclaration) {
            return "";
        }
        if (named instanceof AliasDeclaration alias) {
            return " = " + Syntax.spelling(alias.getTarget());
        }
        Type type = ModuleSet.of(named).types().declared(named);
        return type == Unstored.UNKNOWN ? "" : ": " + type.spelling();
    }

    static Explanation explain(Named named) {
        String home = named instanceof Module || !Syntax.isGlobal(named)
                ? ""
                : "In " + Syntax.moduleOf(named).getName();
        return new Explanation(headingOf(named), (documentationOf(named) + "\n\n" + home).strip());
    }

    private static String headingOf(Named named) {
        String plain = named.getName() + detailOf(named);
        if (named instanceof Module module) {
            return module.getKind() + " " + plain;
        }
        if (named instanceof Variable variable) {
            return variable.getBinding() + " " + plain + valueOf(variable);
        }
        if (named instanceof RecordDeclaration record) {
            return record.getFields().stream()
                    .map(field -> "    " + headingOf(field) + "\n")
                    .collect(Collectors.joining("", "record " + plain + " {\n", "}"));
        }
        if (named instanceof EnumDeclaration enumeration) {
            return enumeration.getLiterals().stream()
                    .map(Named::getName)
                    .collect(Collectors.joining(", ", "enum " + plain + " { ", " }"));
        }
        if (named instanceof FunctionDeclaration function) {
            return (function.isSupplied() ? "opponent fun " : "fun ") + plain;
        }
        if (named instanceof Parameter parameter && parameter.isRef()) {
            return "ref " + plain;
        }
        return named instanceof EventDeclaration
                ? "event " + plain
                : named instanceof AliasDeclaration ? "type " + plain : plain;
    }

    /** A constant as it is written, and what that comes to. */
    private static String valueOf(Variable variable) {
        Expression value = variable.getValue();
        if (variable.getBinding() != Binding.CONSTANT || value == null) {
            return "";
        }
        Types types = ModuleSet.of(variable).types();
        String written = Ascii.truncate(Syntax.spelling(value), LONGEST_VALUE, "…");
        return " = " + written
                + types.number(value)
                        .filter(number -> types.of(value) == Unstored.NUMBER && !written.equals(number.toString()))
                        .map(number -> "  // " + number)
                        .orElse("");
    }

    /** Its own, or else that of the {@code opponent fun} which it answers. */
    private static String documentationOf(Named named) {
        String own = commentAbove(named);
        return own.isEmpty() && named instanceof FunctionDeclaration function
                ? Syntax.question(function).map(Descriptions::commentAbove).orElse("")
                : own;
    }

    /** Lines are joined, unless they are blank or indented. */
    private static String commentAbove(Named named) {
        INode node = NodeModelUtils.findActualNodeFor(named);
        var lines = new ArrayList<>(node.getRootNode()
                .getText()
                .substring(0, node.getOffset() + 1)
                .lines()
                .map(String::strip)
                .toList());
        boolean startsItsLine = lines.remove(lines.size() - 1).length() == 1;
        List<String> upwards = Lists.reverse(lines).stream()
                .takeWhile(line -> startsItsLine && line.startsWith("///"))
                .map(line -> line.replaceFirst("/// ?", ""))
                .toList();
        return String.join("\n", Lists.reverse(upwards)).replaceAll("(?m)^(\\S.*)\n(?=\\S)", "$1 ");
    }
}
