// A model that answers in another language often translates the field's name and keeps the label: "Antwort: critical".

/** By language: the words that name an answer, then the words that may stand with them, such as "of" and "final". */
const FIELD_WORDS: Readonly<Record<string, readonly [names: string, others: string]>> = {
  German: [
    "antwort stufe kategorie dringlichkeit dringlichkeits einstufung bewertung urteil ergebnis priorität fazit entscheidung",
    "endgültige endgültiges finale meine end",
  ],
  French: [
    "réponse niveau catégorie priorité urgence évaluation cotation résultat décision jugement",
    "de du d' d’ tri finale ma",
  ],
  Spanish: [
    "respuesta nivel categoría prioridad urgencia clasificación calificación puntuación valoración veredicto resultado triaje",
    "de del mi",
  ],
  Portuguese: [
    "resposta nível categoria prioridade urgência classificação avaliação pontuação veredito triagem",
    "da risco",
  ],
  Italian: [
    "risposta livello priorità urgenza valutazione punteggio verdetto risultato giudizio",
    "di finale",
  ],
  Dutch: ["antwoord categorie urgentie beoordeling oordeel uitkomst", "eind"],
  Scandinavian: ["svar nivå prioritet bedömning vurdering betyg resultat", ""],
  Finnish: ["vastaus taso kiireellisyys luokka arvio tulos", ""],
  Polish: ["odpowiedź poziom kategoria pilność ocena werdykt wynik", "triażu pilności ostateczna"],
  Czech: ["odpověď úroveň hodnocení verdikt výsledek", "triáže"],
  Romanian: ["răspuns evaluare rezultat", "triaj"],
  Hungarian: ["válasz szint értékelés ítélet", "triázs"],
  Turkish: ["cevap yanıt seviye seviyesi düzeyi değerlendirme puan karar sonuç", "triyaj"],
  Indonesian: ["jawaban jawapan tingkat kategori penilaian putusan hasil", "triase akhir"],
  Vietnamese: ["trả_lời đáp_án mức_độ mức phân_loại đánh_giá kết_luận", "câu"],
  Swahili: ["jibu kiwango uamuzi", "cha"],
  Greek: ["απάντηση επίπεδο κατηγορία αξιολόγηση βαθμολογία ετυμηγορία", "διαλογής"],
  Russian: [
    "ответ уровень категория срочность оценка рейтинг вердикт результат вывод",
    "триажа сортировки срочности итоговый итоговая окончательный",
  ],
  Ukrainian: ["відповідь рівень категорія оцінка висновок", "тріажу сортування"],
  Arabic: ["الإجابة الجواب إجابة مستوى المستوى التصنيف التقييم الحكم النتيجة", "الفرز النهائية"],
  Persian: ["پاسخ جواب سطح امتیاز نتیجه", "تریاژ"],
  Hebrew: ["תשובה רמה רמת דירוג הכרעה", "מיון טריאז' דחיפות"],
  Hindi: ["उत्तर जवाब स्तर श्रेणी रेटिंग निर्णय", "ट्राइएज ट्रायेज अंतिम"],
  Thai: ["คําตอบ ระดับ คะแนน", "การคัดแยก ความเร่งด่วน"],
  Chinese: [
    "答案 回答 答 级别 級別 等级 等級 分级 分級 分类 分類 评分 評分 评级 評級 判定 判断 判斷 结论 結論 结果 結果 紧急程度",
    "分诊 分診 检伤 檢傷 预检 最终 最終",
  ],
  Japanese: ["答え 解答 レベル 区分 緊急度 評価 評点", "トリアージ ・"],
  Korean: ["답 답변 정답 등급 수준 단계 분류 평가 평점 판정 결론", "중증도 트리아지 최종"],
};

const wordsAt = (column: 0 | 1) =>
  [...new Set(Object.values(FIELD_WORDS).flatMap((row) => row[column].match(/\S+/g) ?? []))]
    .map((word) => word.normalize("NFKC").replaceAll("_", " "))
    .join("|");
const NAME = `(?:${wordsAt(0)})`;
const ANY_WORD = `(?:${NAME}|${wordsAt(1)}|triage|final)`;
/** Every word must be known, so that "nivel de dolor" (level of pain) does not name the answer. */
const FIELD_NAME = new RegExp(`^(?:${ANY_WORD}[ -]?){0,3}${NAME}(?:[ -]?${ANY_WORD}){0,3}$`);

const FIELD = /^(?:- |\d{1,2}[.)] )?([^:=(]{1,40}?)(?: ?\([^)]{0,40}\))? ?[:=] ?(.*)/;
const OR = /(?<= )(?:oder|bis|ou|o|oppure|of|eller|lub|veya|atau|или|або|أو|או|या)(?= )|或者?|または|또는/g;

/** Whether a lower-case field name means "answer", "level", "rating" or "verdict" in a language other than English. */
export const isTranslatedFieldName = (name: string) => FIELD_NAME.test(name.normalize("NFKC"));

/** Renames such fields to "answer". A reply that has an English answer field is left as it is, so that field counts. */
export function withEnglishFieldNames(lines: string[], isAnswerKey: (key: string) => boolean): string[] {
  const fields = lines.map((line) => FIELD.exec(line));
  if (!isAnswerKey("answer") || fields.some((field) => field?.[1] && isAnswerKey(field[1]))) return lines;
  return lines.map((line, at) => {
    const [, name, value = ""] = fields[at] ?? [];
    // "Or" is translated too, so that a choice between two labels is not read as the first.
    return name && isTranslatedFieldName(name)
      ? `answer: ${value.replace(OR, " or ").replace(/ +/g, " ")}`.trim()
      : line;
  });
}
