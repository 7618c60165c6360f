import QtQuick
import Yatzy as Model

WidePicker {
    required property Model.StatisticsPage view

    objectName: "rulesPicker"
    name: qsTr("Rules")
    choices: view.rules.choices
    value: view.rules.value
    onPicked: value => view.chooseRules(value)
}
