# How Bengali text is normalised and cut into words. Model-written. Where usage varies, it follows the modern
# spelling of the academies of Dhaka and Kolkata. Case, digits, joiners and Unicode composition need no rule.

# Replaced wherever they occur. Assamese ৰ and ৱ are left alone, because they give that language away.
letters:
  # Letters typed as two pieces that look like one.
  অা: আ
  ব়: র
  াে: ো
  # Chandrabindu typed before the vowel sign that it sits on.
  ঁা: াঁ
  ঁি: িঁ
  ঁু: ুঁ
  ঁে: েঁ
  ঁো: োঁ
  # Khanda ta had no code of its own until 2005, and was typed as ত with a virama.
  ত্ক: ৎক
  ত্প: ৎপ
  ত্ফ: ৎফ
  ত্স: ৎস
  # Older spelling doubles a consonant after র্: পর্য্যন্ত, ধর্ম্ম.
  র্চ্চ: র্চ
  র্জ্জ: র্জ
  র্ত্ত: র্ত
  র্দ্দ: র্দ
  র্দ্ধ: র্ধ
  র্ব্ব: র্ব
  র্ম্ম: র্ম
  র্য্য: র্য
  # ঙ and anusvara are used for each other before these: ব্যাঙ্ক, ব্যাংক.
  ঙ্ক: ংক
  ঙ্ঘ: ংঘ
  # The vowel of "act" at the start of a loan.
  এ্যা: অ্যা

# Replaced only as whole words.
words:
  # A sentence may end in a danda, a full stop, a typed bar, or the currency sign that looks like a danda.
  ".": ।
  "|": ।
  ৷: ।
  # Khanda ta at the end of a word, typed in the old way.
  হঠাত্: হঠাৎ
  অর্থাত্: অর্থাৎ
  ভবিষ্যত্: ভবিষ্যৎ
  বিদ্যুত্: বিদ্যুৎ
  জগত্: জগৎ
  সাক্ষাত্: সাক্ষাৎ
  # The final vowel is written or left to the reader. মত and কোন are left, being also other words than মতো and কোনো.
  ভাল: ভালো
  বড়ো: বড়
  ছোটো: ছোট
  হয়ত: হয়তো
  এতো: এত
  কতো: কত
  যতো: যত
  কেনো: কেন
  যেনো: যেন
  হ'ল: হলো
  হোল: হলো
  হোলো: হলো
  # The clitic ও is written as a letter or as a vowel sign.
  আরো: আরও
  আজো: আজও
  এখনো: এখনও
  তখনো: তখনও
  কখনো: কখনও
  আবারো: আবারও
  কোনও: কোনো
  কারো: কারও
  # Words that are not Sanskrit now take the short vowel.
  বেশী: বেশি
  বাড়ী: বাড়ি
  গাড়ী: গাড়ি
  পাখী: পাখি
  তৈরী: তৈরি
  খুশী: খুশি
  দাবী: দাবি
  সরকারী: সরকারি
  জরুরী: জরুরি
  ইংরেজী: ইংরেজি
  বাঙালী: বাঙালি
  জানুয়ারী: জানুয়ারি
  ফেব্রুয়ারী: ফেব্রুয়ারি
  # Other pairs of spellings.
  ঐ: ওই
  বাঙলা: বাংলা
  সঙ্গীত: সংগীত
  অর্থাত: অর্থাৎ
  জগত: জগৎ
  ভবিষ্যত: ভবিষ্যৎ
  সাধারণতঃ: সাধারণত
  প্রধানতঃ: প্রধানত
  ক্রমশঃ: ক্রমশ

# These keep their full stop. Dotted initials such as বি.বি.সি. need no entry.
abbreviations: [ড, ডা, মো, মোসা, মি, মু, প্রফে, অধ্যা, লে, জেনা, খ্রি, খ্রিস্টপূ, পৃ, দ্র, কিমি, সেমি, মিমি, প্রা, লি, কোং]
