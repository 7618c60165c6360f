import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// Chooses what the coach plays for.
Item {
    id: root

    // Some of points, win, best and number.
    required property list<string> kinds
    required property string kind
    required property int target
    property int best: 0

    signal picked(string kind)
    signal targeted(int total)
    signal done

    Dialog {
        id: dialog
        visible: true
        title: qsTr("What are you playing for?")
        onClosed: root.done()

        Segments {
            objectName: "goals"
            Layout.fillWidth: true
            focus: true
            name: dialog.title
            choices: Array.from(root.kinds, value => ({
                        value,
                        "text": {
                            "points": qsTr("Most points"),
                            "win": qsTr("Winning"),
                            "best": qsTr("My best score"),
                            "number": qsTr("A number")
                        }[value]
                    }))
            value: root.kind
            onPicked: kind => root.picked(kind)
        }
        TextField {
            objectName: "target"
            visible: root.kind === "number"
            name: qsTr("Total to reach")
            inputMethodHints: Qt.ImhDigitsOnly
            validator: RegularExpressionValidator {
                regularExpression: /[1-9][0-9]{0,3}/
            }
            onTextEdited: acceptableInput && root.targeted(Number(text))
            onAccepted: dialog.close()
            Component.onCompleted: text = root.target
        }
        Paragraph {
            text: {
                if (root.kind === "points")
                    return qsTr("The coach goes for the highest total on average.");
                if (root.kind === "win")
                    return qsTr("The coach goes for the best chance of winning.");
                if (root.kind === "number")
                    return qsTr("The coach goes for the best chance of reaching %1.").arg(root.target);
                return root.best ? qsTr("The coach goes for the best chance of beating %1.").arg(root.best) : qsTr("You have no score on this card yet, so the coach goes for points.");
            }
            color: Theme.muted
        }

        buttons: Button {
            objectName: "done"
            text: qsTr("Done")
            kind: "primary"
            onClicked: dialog.close()
        }
    }
}
