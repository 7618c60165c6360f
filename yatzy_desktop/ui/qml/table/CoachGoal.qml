import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// What the coach plays for when there are no rivals.
Item {
    id: root

    required property Model.Application app
    readonly property string goal: app.settings.soloGoal
    readonly property int best: app.table.coach.bestScore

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
            choices: [["points", qsTr("Most points")], ["best", qsTr("My best score")], ["number", qsTr("A number")]].map(([value, text]) => ({
                        value,
                        text
                    }))
            value: root.goal
            onPicked: goal => root.app.settings.change("solo_goal", goal)
        }
        TextField {
            objectName: "target"
            visible: root.goal === "number"
            name: qsTr("Total to reach")
            inputMethodHints: Qt.ImhDigitsOnly
            validator: RegularExpressionValidator {
                regularExpression: /[1-9][0-9]{0,3}/
            }
            onTextEdited: acceptableInput && root.app.settings.change("solo_target", Number(text))
            onAccepted: dialog.close()
            Component.onCompleted: text = root.app.settings.soloTarget
        }
        Paragraph {
            text: {
                if (root.goal === "points")
                    return qsTr("The coach goes for the highest total on average.");
                if (root.goal === "number")
                    return qsTr("The coach goes for the best chance of reaching %1.").arg(root.app.settings.soloTarget);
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
